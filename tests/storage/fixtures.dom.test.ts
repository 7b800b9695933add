import { readdirSync, readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { SCHEMAS } from '../../src/storage/database'
import { diskFrom, loadPage } from './device'

// Each fixture is in the format of one version of Parlour. Add new ones, and never edit these.

const DIR = 'tests/storage/fixtures'
const named = (prefix: string) => readdirSync(DIR).filter((name) => name.startsWith(prefix))
const text = (name: string) => readFileSync(`${DIR}/${name}`, 'utf8')
const allKinds = async () => (await import('../../src/app/settings/rowKinds')).rowKinds()

async function expectRows(page: Awaited<ReturnType<typeof loadPage>>) {
  const kinds = await allKinds()
  const lists = await Promise.all(kinds.map((kind) => page.listRows(kind)))
  expect(lists.flatMap(({ damaged }) => damaged)).toEqual([])
  const rows = lists.flatMap(({ rows }, index) =>
    rows.map(({ key, value }) => [`${kinds[index].game}/${key}`, value]),
  )
  expect(Object.fromEntries(rows)).toMatchObject({
    'app/device': { name: 'Zoë', theme: 'light', music: false },
    'joust/last': { roundDuration: 120, teams: 2 },
    'spyfall/seaside': {
      locations: [{ name: 'Lighthouse', icon: '🌊' }, { roles: ['Waiter', 'Gull'] }],
    },
    'typing/countdown-30': { best: { score: 24 }, runs: [{ wpm: 52.4 }, { wpm: 47.5 }] },
  })

  const typing = await import('../../src/games/typing/ui/setup/choice')
  expect(await typing.storedSettings()).toMatchObject({ mode: 'rhythm' })
  const spyfall = await import('../../src/games/spyfall/ui/lobby/stored')
  const { packs } = (await spyfall.lastForm.read()).choice
  expect(packs).toContain('seaside')
}

test.each(named('backup'))('%s restores, and changes nothing the second time', async (name) => {
  const page = await loadPage()
  await page.restoreBackup(new Blob([text(name)]), await allKinds())
  await expectRows(page)
  const again = await page.restoreBackup(new Blob([text(name)]), await allKinds())
  expect(again).toMatchObject({ added: 0, merged: 0 })
})

test.each(named('database'))('%s opens with its rows, room, seat and setups', async (name) => {
  const page = await loadPage(await diskFrom(text(name)))
  await expectRows(page)

  const { readSavedRoom, readSavedContent } = await import('../../src/host/savedRoom')
  expect(await readSavedRoom()).toMatchObject({
    snapshot: {
      game: { id: 'spyfall' },
      members: [{ name: 'Zoë' }, { name: 'Bo' }, { name: 'Cy' }],
    },
  })
  expect(await readSavedContent(await readSavedRoom())).toHaveProperty('settings.locations')

  // A seat is forgotten the day after it was held.
  vi.spyOn(Date, 'now').mockReturnValue(JSON.parse(text(name)).savedAt)
  const { savedSeats } = await import('../../src/session/seats')
  expect(await savedSeats()).toMatchObject([{ seat: { name: 'Bo' } }])

  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Offline')))
  const { siteConfig } = await import('../../src/session/broker')
  expect(await siteConfig()).toMatchObject({ broker: { sameOrigin: true } })
  expect(page.troubles).toEqual([])
})

test('today’s database, backup file and kinds of row each have a fixture', async () => {
  const page = await loadPage()
  const kinds = await allKinds()
  const { version } = JSON.parse((await page.makeBackup(kinds, new Date())).text)
  expect(named('database')).toContain(`database-${SCHEMAS.length}.json`)
  expect(named('backup')).toContain(`backup-${version}.json`)

  const saved = named('backup').flatMap((name) => JSON.parse(text(name)).rows)
  for (const { game, kind, version } of kinds) {
    expect(saved).toContainEqual(expect.objectContaining({ game, kind, version }))
  }
})

test('a backup carries programmes, evenings and word lists to another device, whole', async () => {
  const first = await loadPage()
  const original = text('backup-1-evenings.json')
  await first.restoreBackup(new Blob([original]), await allKinds())
  const made = await first.makeBackup(await allKinds(), new Date())
  const second = await loadPage()
  await second.restoreBackup(new Blob([made.text]), await allKinds())
  const again = await second.makeBackup(await allKinds(), new Date())
  const isNew = ({ kind }) => ['programme', 'evening', 'list'].includes(kind)
  const wanted = JSON.parse(original).rows.filter(isNew)
  expect(wanted).toHaveLength(3)
  expect(JSON.parse(again.text).rows).toEqual(expect.arrayContaining(wanted))
})
