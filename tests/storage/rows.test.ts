import { IDBFactory, IDBTransaction } from 'fake-indexeddb'
import * as v from 'valibot'
import { describe, expect, test, vi } from 'vitest'
import { reactive } from 'vue'
import { best, bests, fillDisk, loadPage, refusalOf } from './device'

const anything = { ...bests, schema: v.any() }
const lost = () => {
  throw new DOMException('Connection to Indexed Database server lost', 'UnknownError')
}

describe('rows', () => {
  test('a row outlasts a reload, and a deleted one does not', async () => {
    const page = await loadPage()
    expect(await page.writeRow(bests, 'ann', reactive(best(60)))).toBe(true)
    await page.writeRow(bests, 'bo', best(40))
    await page.deleteRow(bests, 'bo')

    const reloaded = await loadPage(page.disk)
    expect(await reloaded.listRows(bests)).toEqual({
      rows: [{ key: 'ann', value: best(60) }],
      damaged: [],
    })
  })

  test('a kind lists no rows of a kind whose name begins the same', async () => {
    const page = await loadPage()
    await page.writeRow({ ...bests, kind: 'bests' }, 'ann', best(60))
    expect((await page.listRows(bests)).rows).toEqual([])
  })

  test('updates made at the same instant all count', async () => {
    const page = await loadPage()
    const add = () => page.updateRow(bests, 'ann', (old) => best((old?.score ?? 0) + 1))
    await Promise.all(Array.from({ length: 20 }, add))
    expect(await page.readRow(bests, 'ann')).toEqual(best(20))
  })

  test('a row of an earlier version is migrated as it is read', async () => {
    const page = await loadPage()
    await page.writeRow({ ...anything, version: 1 }, 'ann', 60)
    expect(await page.readRow(bests, 'ann')).toEqual(best(60))
  })

  test('a damaged row is named, and hides no other', async () => {
    const page = await loadPage()
    await page.writeRow(anything, 'ann', 'rubbish')
    await page.writeRow(bests, 'bo', best(40))
    expect(await page.listRows(bests)).toEqual({
      rows: [{ key: 'bo', value: best(40) }],
      damaged: ['ann'],
    })
  })

  test('a row from a later version is never written over', async () => {
    const page = await loadPage()
    const later = { ...bests, version: 3 }
    await page.writeRow(later, 'ann', best(60))
    expect(await page.writeRow(bests, 'ann', best(1))).toBe(false)
    expect(await page.readRow(later, 'ann')).toEqual(best(60))
  })

  test('a value that could not be read back does not replace a good one', async () => {
    const page = await loadPage()
    await page.writeRow(bests, 'ann', best(60))
    expect(await page.writeRow(bests, 'ann', best(NaN))).toBe(false)
    expect(await page.readRow(bests, 'ann')).toEqual(best(60))
    expect(page.troubles).toEqual(['failed'])
  })

  test('persistence is asked for once, when a game first has something to keep', async () => {
    const page = await loadPage()
    const persist = vi.fn(async () => true)
    vi.stubGlobal('navigator', { storage: { persist } })
    await page.writeLocal('seat', 1)
    await page.writeRow({ ...bests, game: page.APP_ROWS }, 'ann', best(1))
    expect(persist).not.toHaveBeenCalled()
    await page.writeRow(bests, 'ann', best(1))
    await page.writeRow(bests, 'bo', best(1))
    expect(persist).toHaveBeenCalledOnce()
  })
})

test('local values are listed by prefix, less those that do not fit', async () => {
  const page = await loadPage()
  await page.writeLocals({ 'seat:a': 1, 'seat:b': 'two', 'seat:c': 3, room: 4 })
  await page.deleteLocal('seat:c')
  expect(await page.listLocal('seat:', v.number())).toEqual([{ key: 'seat:a', value: 1 }])
  expect(await page.readLocal('seat:b', v.number())).toBeUndefined()
})

describe('trouble', () => {
  test('a full disk is reported, keeps what it had, and takes writes again once freed', async () => {
    const page = await loadPage()
    await page.writeLocals({ a: 1, b: 1 })
    const full = fillDisk(1)
    expect(await page.writeLocals({ a: 2, b: 2 })).toBe(false)
    expect(await page.writeRow(bests, 'ann', best(1))).toBe(false)
    expect(page.troubles).toEqual(['full', 'full'])
    expect((await page.listLocal('', v.number())).map(({ value }) => value)).toEqual([1, 1])

    full.mockRestore()
    expect(await page.writeRow(bests, 'ann', best(1))).toBe(true)
  })

  test('a connection lost in the background is reopened, and nobody is troubled', async () => {
    const page = await loadPage()
    await page.writeRow(bests, 'ann', best(1))
    const opens = vi.spyOn(page.disk!, 'open')
    vi.spyOn(IDBTransaction.prototype, 'objectStore').mockImplementationOnce(lost)

    expect(await page.updateRow(bests, 'ann', (old) => best(old!.score + 1))).toBe(true)
    expect(await page.readRow(bests, 'ann')).toEqual(best(2))
    expect(opens).toHaveBeenCalledOnce()
    expect(page.troubles).toEqual([])
  })

  test('a database that stays away for a while is found whole afterwards', async () => {
    const page = await loadPage()
    await page.writeRow(bests, 'ann', best(60))
    vi.spyOn(IDBTransaction.prototype, 'objectStore').mockImplementation(lost)
    vi.spyOn(page.disk!, 'open').mockImplementation(lost)
    vi.spyOn(console, 'warn').mockReturnValue()
    expect(await page.writeRow(bests, 'ann', best(1))).toBe(false)
    expect(await refusalOf(page.makeBackup([bests], new Date()))).toContain('couldn’t be read')
    expect(page.troubles).toEqual(['failed', 'failed'])

    vi.restoreAllMocks()
    expect(await page.readRow(bests, 'ann')).toEqual(best(60))
  })

  test('with no IndexedDB, rows last as long as the page, and a late listener is told', async () => {
    const page = await loadPage(null)
    expect(await page.writeRow(bests, 'ann', best(60))).toBe(false)
    expect(await page.writeLocal('seat', 1)).toBe(false)
    expect((await page.listRows(bests)).rows).toEqual([{ key: 'ann', value: best(60) }])
    expect(await page.readLocal('seat', v.number())).toBe(1)
    expect(page.troubles).toEqual(['missing'])

    const late = vi.fn()
    page.onStorageTrouble(late)
    expect(late).toHaveBeenCalledExactlyOnceWith('missing')
  })

  test('an IndexedDB that never answers counts as missing', async () => {
    const silent = new IDBFactory()
    vi.spyOn(silent, 'open').mockReturnValue({} as IDBOpenDBRequest)
    const page = await loadPage(silent)
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    const reading = page.readRow(bests, 'ann')
    await vi.advanceTimersByTimeAsync(10_000)
    expect(await reading).toBeUndefined()
    expect(page.troubles).toEqual(['missing'])
  })
})
