import { askWorker } from '../../../../device/inWorker'
import type { Reading } from '../../packs/read/readPack'
import type { PackSource } from './packWorker'

const NOT_LOADED = 'Part of Parlour didn’t load. Go online, reload and try again.'

/** Reads a pack in a worker, since this page may be relaying a room. */
export function readAway(source: PackSource): Promise<Reading> {
  const worker = new Worker(new URL('./packWorker.ts', import.meta.url), { type: 'module' })
  return askWorker<Reading>(worker, source).catch(() => ({ ok: false, message: NOT_LOADED }))
}
