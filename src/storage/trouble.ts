import { createNanoEvents } from 'nanoevents'

/** `missing`: this browser keeps nothing. `full`: it has no space. `failed`: one read or write did. */
export type StorageTrouble = 'missing' | 'full' | 'failed'

type Listener = (trouble: StorageTrouble) => void

const events = createNanoEvents<{ trouble: Listener }>()
let missing = false

/** Reports trouble in this page or worker. A listener added later is still told if storage is missing. */
export function onStorageTrouble(listener: Listener): () => void {
  const unsubscribe = events.on('trouble', listener)
  if (missing) listener('missing')
  return unsubscribe
}

export function reportTrouble(trouble: StorageTrouble): void {
  missing ||= trouble === 'missing'
  events.emit('trouble', trouble)
}
