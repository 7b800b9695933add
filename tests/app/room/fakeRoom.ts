import * as v from 'valibot'
import { vi } from 'vitest'
import { computed, defineComponent, h, markRaw, shallowRef } from 'vue'
import type { JoinedHandle } from '../../../src/app/room/joined'
import type { Command } from '../../../src/engine/commands'
import type { RoomView, Viewer } from '../../../src/engine/roomView'
import type { GameManifest, GameScreens, Match } from '../../../src/games/manifest'
import { makePlayers } from '../../support/rules'

export const TABLE: Viewer = { id: null, seat: null, host: true, announces: true }
export const GUEST: Viewer = { id: 's2', seat: 's2', host: false, announces: false }

function roomView(changes: Partial<RoomView> = {}): RoomView {
  return {
    code: 'ABC123',
    locked: false,
    hostSeat: null,
    players: makePlayers(3),
    spectators: [],
    game: null,
    setup: null,
    match: null,
    matches: 0,
    clock: { floor: 0, shift: 0 },
    evening: {},
    ...changes,
  }
}

/** A room for a component test. Call `change` or `refuse`, and read `commands`. */
export function fakeRoom(me: Viewer, changes: Partial<RoomView> = {}) {
  const commands: Command[] = []
  const refusals = new Set<(code: string) => void>()
  const room = shallowRef(roomView(changes))
  const match = shallowRef<Match | null>(null)
  const resumesIn = vi.fn((): number | null => 0)
  const handle = markRaw({
    client: { resumesIn },
    me: shallowRef(me),
    room,
    match,
    state: shallowRef({ is: 'live' }),
    lobby: shallowRef({ setup: computed(() => room.value.setup) }),
    command: (command: Command) => commands.push(command) > 0,
    onRefusal: (listener: (code: string) => void) => {
      refusals.add(listener)
      return () => refusals.delete(listener)
    },
  }) as unknown as JoinedHandle // It has what screens use of one.
  return {
    handle,
    commands,
    match,
    resumesIn,
    change: (next: Partial<RoomView>) => (room.value = { ...room.value, ...next }),
    refuse: (code: string) => refusals.forEach((listener) => listener(code)),
  }
}

const says = (text: string) => defineComponent(() => () => h('p', text))
let games = 0

/** A game with an id of its own, since screens that have loaded are kept by id. */
export function fakeGame(
  title: string,
  changes: Partial<GameManifest> = {},
  screens: Partial<GameScreens> = {},
): GameManifest {
  return markRaw({
    id: `game${++games}`,
    title,
    tagline: '',
    emblem: says(''),
    accent: 'teal',
    players: { min: 3, max: 4 },
    screens: async () => ({
      Phone: says(`${title} phone`),
      Table: says(`${title} table`),
      Setup: says(`${title} setup`),
      HowToPlay: says(`${title} help`),
      shapes: { view: v.unknown(), cue: v.unknown(), setup: v.unknown() },
      storedSettings: async () => ({ of: title }),
      refusals: {},
      ...screens,
    }),
    bots: vi.fn(),
    rows: async () => [],
    ...changes,
  })
}
