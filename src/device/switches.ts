import { reactive } from 'vue'

/** What this device may do. The settings write these, and each module reads its own. */
export const switches = reactive({ effects: true, music: true, speech: true, vibration: true })
