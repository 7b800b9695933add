import { shallowReactive } from 'vue'

/** The open sheets, topmost last. All outside that one is inert, so toasts move into it. */
export const sheetStack = shallowReactive<HTMLDialogElement[]>([])
