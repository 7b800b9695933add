import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { diskFrom, loadPage } from './device'

// Release 0.1.0 wrote both fixtures, from one profile. They are never edited or recorded again.

const text = (name: string) => readFileSync(`tests/storage/fixtures/release/${name}`, 'utf8')
const allKinds = async () => (await import('../../src/app/settings/rowKinds')).rowKinds()

const PACK_ID = 'c2b6456b78e8b8302b1e7ee4'
const BEST = { score: 6259, at: 1798705522554 }
const ROWS = {
  'app/settings/device': { name: 'Zoë', theme: 'dark', music: false },
  'joust/settings/last': {
    gameMode: 'roles',
    roundDuration: 90,
    roundCount: 4,
    sensitivity: 'high',
    teams: 2,
    rolesLeftOut: ['vampire'],
    modesLeftOut: [],
  },
  [`spyfall/pack/${PACK_ID}`]: {
    name: 'Seaside',
    locations: [
      { name: 'Lighthouse', icon: '🌊', roles: ['Keeper', 'Tourist', 'Painter'] },
      { name: 'Café on the pier', roles: ['Waiter', 'Gull', 'Poet, retired'] },
      { name: 'Ferry', icon: '⛴️', roles: ['Captain', 'Deckhand', 'Commuter'] },
    ],
    editedAt: 1798705512059,
  },
  'spyfall/settings/last': {
    options: {
      minutes: 11,
      questions: 'typed',
      addTime: true,
      keepScore: true,
      spies: 1,
      wrongAccusationLoses: false,
      earlyGuess: true,
      lastChance: false,
    },
    choice: { packs: [PACK_ID, 'classic'], without: ['ferry'] },
  },
  'typing/record/speedRun-10': {
    mode: 'speedRun',
    best: BEST,
    runs: [{ ...BEST, wpm: expect.closeTo(145.7, 1), accuracy: 1, toBeat: null }],
  },
  'typing/settings/last': {
    mode: 'rhythm',
    amounts: { countdown: 60, speedRun: 10, rhythm: 4000, classic: 20, sentence: 1 },
  },
}

async function expectWhole(page: Awaited<ReturnType<typeof loadPage>>) {
  const found: Record<string, unknown> = {}
  for (const kind of await allKinds()) {
    const { rows, damaged } = await page.listRows(kind)
    expect(damaged).toEqual([])
    for (const { key, value } of rows) {
      expect(await page.readRow(kind, key)).toEqual(value)
      found[`${kind.game}/${kind.kind}/${key}`] = value
    }
  }
  expect(found).toMatchObject(ROWS)
  expect(page.troubles).toEqual([])
}

test('the release’s database opens with every row', async () => {
  await expectWhole(await loadPage(await diskFrom(text('database.json'))))
})

test('the release’s backup restores every row to an empty profile', async () => {
  const page = await loadPage()
  const restored = await page.restoreBackup(new Blob([text('backup.json')]), await allKinds())
  expect(restored).toMatchObject({ added: 6, merged: 0, unchanged: 0 })
  await expectWhole(page)
})

test('the release’s backup changes nothing in the database that it was saved from', async () => {
  const page = await loadPage(await diskFrom(text('database.json')))
  const restored = await page.restoreBackup(new Blob([text('backup.json')]), await allKinds())
  expect(restored).toMatchObject({ added: 0, merged: 0, unchanged: 6 })
  await expectWhole(page)
})
