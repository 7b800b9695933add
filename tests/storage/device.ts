import { IDBFactory, IDBKeyRange, IDBObjectStore } from 'fake-indexeddb'
import * as v from 'valibot'
import { afterEach, vi } from 'vitest'
import { faultWords } from '../../src/app/settings/backupWords'
import { addSection, language } from '../../src/language/t'
import { TimestampSchema } from '../../src/storage/timestamp'
import type { RowKind } from '../../src/storage/rowKind'

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

addSection(language.value, 'darts', [['darts-record', 'darts record']])

export const MONDAY = Date.UTC(2026, 0, 5)

/** A small kind of row. Its first version held the bare score. */
export const bests: RowKind<{ score: number; at: number }> = {
  game: 'darts',
  kind: 'best',
  label: 'darts-record',
  version: 2,
  schema: v.object({ score: v.pipe(v.number(), v.minValue(0)), at: TimestampSchema }),
  migrate: (score) => ({ score, at: MONDAY }),
  merge: (mine, theirs) => (theirs.score > mine.score ? theirs : mine),
}

export const best = (score: number) => ({ score, at: MONDAY })

/** Storage as a page that has just loaded finds it. Give it the same `disk` again for a reload. */
export async function loadPage(disk: IDBFactory | null = new IDBFactory()) {
  vi.resetModules()
  vi.stubGlobal('indexedDB', disk ?? undefined)
  vi.stubGlobal('IDBKeyRange', IDBKeyRange)
  const { showEnglish } = await import('../../src/language/english')
  showEnglish()
  const troubles: string[] = []
  const { onStorageTrouble } = await import('../../src/storage/trouble')
  onStorageTrouble((trouble) => troubles.push(trouble))
  const backup = await import('../../src/storage/backup')
  const { readBackup } = await import('../../src/storage/backupFile')
  const { parseBackup } = await import('../../src/storage/backupParser')
  return {
    restoreBackup: async (file: Blob, kinds: readonly RowKind[]) =>
      backup.restoreRows(await readBackup(file, kinds, parseBackup)),
    disk,
    troubles,
    onStorageTrouble,
    ...(await import('../../src/storage/rows')),
    ...(await import('../../src/storage/local')),
    ...backup,
  }
}

/** What the screen would say of the work's refusal. */
export function refusalOf(work: Promise<unknown>) {
  return work.then(
    () => null,
    ({ fault }) => faultWords(fault),
  )
}

/** Takes `room` more writes, and refuses the rest as a full disk does. */
export function fillDisk(room = 0) {
  const put = IDBObjectStore.prototype.put
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (room-- <= 0) throw new DOMException('No space', 'QuotaExceededError')
    return put.apply(this, args)
  })
}

/** Builds the database with the browser's own calls, so that nothing of today's code shapes it. */
export function diskFrom(json: string) {
  const saved = JSON.parse(json)
  const disk = new IDBFactory()
  const request = disk.open(saved.name, saved.version)
  request.onupgradeneeded = () => {
    for (const { name, keyPath, entries } of saved.stores) {
      const store = request.result.createObjectStore(name, { keyPath })
      for (const entry of entries) store.put(entry)
    }
  }
  return new Promise<IDBFactory>((resolve, reject) => {
    request.onerror = () => reject(request.error)
    request.onsuccess = () => {
      request.result.close()
      resolve(disk)
    }
  })
}
