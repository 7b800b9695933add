import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { effectScope, shallowRef } from 'vue'
import { useLines } from '../../../src/app/programme/lines'
import { gamesFor, planEvening, READY_MADE } from '../../../src/app/programme/readyMade'
import { loadProgramme, programmeRows, saveProgramme } from '../../../src/app/programme/saved'
import { manifests } from '../../../src/games/manifests'
import { games } from '../../../src/host/games'
import { readRow } from '../../../src/storage/rows'
import { makePlayer, makePlayers } from '../../support/rules'
import { World } from '../../support/world'
import { fakeRoom, TABLE } from '../room/fakeRoom'

/** The programme as a real room shows it. */
function shown(settings: unknown) {
  const world = new World(games)
  world.host.command({ type: 'lineUp', name: 'Ours', settings })
  world.run()
  return effectScope().run(() => useLines(shallowRef(world.host.view!.room)))!.value
}

const phoneless = [2, 3, 4].map((number) => makePlayer(number, { kind: 'local' }))

test.each([
  ['four phones with sensors', makePlayers(4), ['s1', 's2', 's3', 's4'], 'spyfall joust typing'],
  ['two of four with sensors', makePlayers(4), ['s1', 's4'], 'spyfall joust typing'],
  ['one of four with a sensor', makePlayers(4), ['s1'], 'spyfall typing'],
  ['two phones', makePlayers(2), ['s1', 's2'], 'joust typing'],
  ['one phone passed round', [makePlayer(1), ...phoneless], ['s1'], 'spyfall'],
  ['a crowd of laptops', makePlayers(20), [], 'spyfall typing'],
  ['an empty table', [], [], ''],
])('%s get the games that they can play', async (_, players, sensing, ids) => {
  const { handle } = await fakeRoom(TABLE, { players, sensing })
  expect(
    gamesFor(handle.room.value)
      .map(({ id }) => id)
      .join(' '),
  ).toBe(ids)
})

const groups = [[0, 1, 2], [0, 2], [1, 2], [0], [2]].map((ids) => ids.map((at) => manifests[at]))

test.each(READY_MADE)(
  '$name is near its length, with the same time and weight for each game',
  async (plan) => {
    for (const group of groups) {
      const lines = shown(await planEvening(plan, group))
      const share = plan.minutes / group.length
      for (const { id } of group) {
        const own = lines.filter(({ game }) => game === id)
        const minutes = own.reduce((sum, line) => sum + line.minutes, 0)
        expect(own.length * group.length).toBe(lines.length)
        expect(
          Math.abs(minutes - share) / share,
          `${id} has ${minutes} of ${share}`,
        ).toBeLessThanOrEqual(0.2)
      }
    }
  },
)

test('a saved programme comes back with the same matches', async () => {
  const lines = shown(await planEvening(READY_MADE[2], manifests))
  await saveProgramme('Fridays', lines)
  const again = shown(await loadProgramme((await readRow(programmeRows, 'fridays'))!))
  expect(again.map(({ setup, rounds }) => [setup, rounds])).toEqual(
    lines.map(({ setup, rounds }) => [setup, rounds]),
  )
  expect(new Set(again.map(({ detail }) => detail)).size).toBe(7)
})
