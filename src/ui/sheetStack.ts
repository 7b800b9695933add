import { shallowReactive } from 'vue'

/** The open sheets, topmost last. Everything outside the topmost is inert, so toasts move into it. */
export const sheetStack = shallowReactive<HTMLDialogElement[]>([])
