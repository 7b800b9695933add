/** `missing`: this browser keeps nothing. `full`: it has no room. `failed`: one read or write did. */
export type StorageTrouble = 'missing' | 'full' | 'failed'

type Listener = (trouble: StorageTrouble) => void

const listeners = new Set<Listener>()
let missing = false

/** Hears of trouble in this page or worker. One who comes late still hears that storage is missing. */
export function onStorageTrouble(listener: Listener): () => void {
  listeners.add(listener)
  if (missing) listener('missing')
  return () => void listeners.delete(listener)
}

export function reportTrouble(trouble: StorageTrouble): void {
  missing ||= trouble === 'missing'
  for (const listener of [...listeners]) listener(trouble)
}
