import { createNanoEvents } from 'nanoevents'
import * as v from 'valibot'
import { vi } from 'vitest'
import { defineComponent, h, markRaw } from 'vue'
import type { RoomClient } from '../../../src/client/roomClient'
import type { Command } from '../../../src/engine/commands'
import { NO_LEDGER } from '../../../src/engine/room/eveningViews'
import { NO_HELM } from '../../../src/engine/room/helm'
import type { RoomView, Viewer } from '../../../src/engine/roomView'
import type { GameManifest, GameScreens } from '../../../src/games/manifest'
import { followRoom } from '../../../src/session/handle'
import { makePlayers } from '../../support/rules'

const INSIDE = { outside: false, keepsake: null, carries: [] }
export const TABLE: Viewer = {
  ...INSIDE,
  id: null,
  seat: null,
  hosts: true,
  steers: true,
  announces: true,
}
export const GUEST: Viewer = {
  ...INSIDE,
  id: 's2',
  seat: 's2',
  hosts: false,
  steers: false,
  announces: false,
}

function roomView(changes: Partial<RoomView> = {}): RoomView {
  return {
    code: 'ABC123',
    reach: 'online',
    locked: false,
    asksFirst: false,
    lesson: null,
    hostSeat: null,
    remote: null,
    players: makePlayers(3),
    spectators: [],
    game: null,
    gameVersion: changes.game ? 1 : null,
    setup: null,
    match: null,
    matches: 0,
    clock: { floor: 0, shift: 0 },
    evening: {},
    ledger: NO_LEDGER,
    programme: null,
    gifts: [],
    sensing: [],
    tableLanguage: 'en',
    carriesOn: 0,
    seatOffers: [],
    door: null,
    helm: NO_HELM,
    ...changes,
  }
}

/** A real handle, on a client whose host is the test. Call `change` or `refuse`, and read `commands`. */
export async function fakeRoom(me: Viewer, changes: Partial<RoomView> = {}, game: unknown = null) {
  const commands: Command[] = []
  const events = createNanoEvents()
  const client = {
    view: { me, room: roomView(changes), game },
    state: { is: 'live' },
    resumesIn: vi.fn((): number | null => 0),
    command: (command: Command) => void commands.push(command),
    on: (name: string, listener: () => void) => events.on(name, listener),
  }
  const show = (part: object) => events.emit('view', (client.view = { ...client.view, ...part }))
  return {
    // It has what a handle uses of one.
    handle: await followRoom(client as unknown as RoomClient),
    commands,
    resumesIn: client.resumesIn,
    show,
    change: (next: Partial<RoomView>) => show({ room: { ...client.view.room, ...next } }),
    refuse: (code: string) => events.emit('refusal', code),
    cue: (cue: unknown) => events.emit('cue', cue),
    setWaiting: (waiting: boolean) => events.emit('waiting', waiting),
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
    version: 1,
    title,
    tagline: '',
    emblem: says(''),
    accent: 'teal',
    players: { min: 3, max: 4 },
    sections: [],
    screens: async () => ({
      Phone: says(`${title} phone`),
      Table: says(`${title} table`),
      Setup: says(`${title} setup`),
      HowToPlay: says(`${title} help`),
      shapes: { view: v.unknown(), cue: v.unknown(), setup: v.unknown() },
      storedSettings: async () => ({ of: title }),
      refusal: () => undefined,
      ...screens,
    }),
    bots: vi.fn(),
    rows: async () => [],
    ...changes,
  })
}
