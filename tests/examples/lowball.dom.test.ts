import { readFileSync } from 'node:fs'
import { enableAutoUnmount, mount } from '@vue/test-utils'
import { is } from 'valibot'
import { afterEach, expect, test, vi } from 'vitest'
import { nextTick } from 'vue'
import { lowballManifest } from '../../examples/lowball/manifest'
import { lowball } from '../../examples/lowball/rules/game'
import { loadScreens, manifests } from '../../src/games/manifests'
import { followRoom } from '../../src/session/handle'
import { World } from '../support/world'

manifests.push(lowballManifest)
enableAutoUnmount(afterEach)
afterEach(() => void vi.useRealTimers())

/** A real room that knows only this game, with a table and three guests. */
function openRoom() {
  const world = new World([lowball])
  const guests = ['Ada', 'Bo', 'Cy'].map((name) => world.join(name))
  world.host.command({ type: 'choose', game: 'lowball', settings: {} })
  world.run()
  const start = () => (world.host.command({ type: 'start', after: 0 }), world.run())
  const pick = (guest: number, number: number) => {
    guests[guest].client.act({ type: 'pick', number })
    world.run()
  }
  return { world, guests, start, pick, seen: () => world.host.view!.game }
}

test('the rules are under 100 lines', () => {
  expect(readFileSync('examples/lowball/rules/game.ts', 'utf8').split('\n').length).toBeLessThan(
    100,
  )
})

test('the lowest number that stands alone wins, and counts on the evening’s table', () => {
  const { world, guests, start, pick, seen } = openRoom()
  start()
  pick(0, 1)
  pick(0, 2)
  expect(guests[0].refusals).toEqual(['no-pick'])
  pick(1, 1)
  pick(2, 7)
  expect(seen()).toMatchObject({ result: { winner: guests[2].id } })
  expect(world.host.view!.room.evening[guests[2].id]).toBe(2)
  expect(world.faults).toEqual([])
})

test('what the others are sent does not depend on a pick', () => {
  const sentAfter = (number: number) => {
    const { guests, start, pick } = openRoom()
    start()
    pick(0, number)
    expect(guests[0].client.view!.game).toMatchObject({ mine: number })
    return guests[1].wire.fromHost
  }
  expect(sentAfter(1)).toEqual(sentAfter(9))
})

test('nobody holds up the round: the clock, the host or a leaving ends the wait', () => {
  const endings: ((room: ReturnType<typeof openRoom>) => unknown)[] = [
    ({ world }) => world.run(20_000),
    ({ world }) => world.host.act({ type: 'reveal' }),
    ({ guests }) => guests[2].client.command({ type: 'leave' }),
  ]
  for (const end of endings) {
    const room = openRoom()
    room.start()
    room.pick(0, 2)
    room.pick(1, 2)
    expect(room.seen()).toMatchObject({ result: null })
    end(room)
    room.world.run()
    expect(room.seen()).toMatchObject({ result: { winner: null } })
  }
})

test('its screens and its bot play a round through the room', async () => {
  const [screens, bots] = [await loadScreens(lowballManifest), await lowballManifest.bots()]
  const { world, guests, start, pick } = openRoom()
  const [host, ada, bo] = await Promise.all(
    [world.host, guests[0].client, guests[1].client].map(followRoom),
  )
  expect(mount(screens.HowToPlay).text()).toContain('in secret')

  const setup = mount(screens.Setup, { props: { lobby: host.lobby.value } })
  await setup.get('input').setValue(false)
  world.run()
  expect(mount(screens.Setup, { props: { lobby: ada.lobby.value } }).text()).toBe('Take your time.')

  start()
  const table = mount(screens.Table, { props: { match: host.match.value } })
  const phone = mount(screens.Phone, { props: { match: ada.match.value } })
  await phone.findAll('button')[8].trigger('click')
  pick(2, 9)
  await nextTick()
  expect(phone.text()).toContain('You picked 9')
  expect(table.text()).toContain('Waiting for Bo')

  vi.useFakeTimers({ toFake: ['setTimeout'] })
  bots.play(bo.match.value!)
  vi.runOnlyPendingTimers()
  world.run()
  await nextTick()
  expect(table.get('h2').text()).toBe('Bo wins')
  expect(is(screens.shapes.view, ada.match.value!.view.value)).toBe(true)
  expect(is(screens.shapes.setup, ada.lobby.value!.setup.value)).toBe(true)
})
