import { vi } from 'vitest'
import { reactive, ref, shallowRef } from 'vue'
import type { Player } from '../../src/engine/player'
import type { Match } from '../../src/games/manifest'
import { makePlayer, makePlayers } from './rules'

/** A match for a component test. Set its refs and `time`, call `cue`, and read `sent`. */
export function fakeMatch<View, Action = unknown, Cue = unknown>(options: {
  view: View
  seat?: string | null
  steers?: boolean
  carries?: string[]
  announces?: boolean
  players?: number | readonly Player[]
  now?: number
}) {
  const { players = 4, steers = false, carries = [] } = options
  const cueListeners = new Set<(cue: Cue) => void>()
  const refusalListeners = new Set<(code: string) => void>()
  const control = reactive({
    steers,
    carries,
    steeredBy: null as string | null,
    tableLanguage: 'en',
  })
  const match = {
    // Keeps Vue from wrapping the match, and so unwrapping its refs, when it is a prop.
    __v_skip: true,
    id: 1,
    view: shallowRef(options.view),
    seat: options.seat ?? null,
    get steers() {
      return control.steers
    },
    set steers(value) {
      control.steers = value
    },
    get carries() {
      return control.carries
    },
    set carries(value) {
      control.carries = value
    },
    get tableLanguage() {
      return control.tableLanguage
    },
    set tableLanguage(value) {
      control.tableLanguage = value
    },
    get steeredBy() {
      return control.steeredBy
    },
    set steeredBy(value) {
      control.steeredBy = value
    },
    players: shallowRef(typeof players === 'number' ? makePlayers(players) : players),
    announces: ref(options.announces ?? false),
    paused: ref(false),
    connected: ref(true),
    localSeats: shallowRef<readonly Match<View, Action, Cue>[]>([]),
    time: options.now ?? 0,
    sent: [] as Action[],
    controls: {
      pause: vi.fn(),
      resume: vi.fn(),
      end: vi.fn(),
      again: vi.fn(),
      askWhoPlays: vi.fn(async (): Promise<string[] | null> => []),
    },
    player: (id: string): Player =>
      match.players.value.find((player) => player.id === id) ?? makePlayer(0, { id }),
    now: () => match.time,
    resumesIn: vi.fn((): number | null => 0),
    send: (action: Action) => void match.sent.push(action),
    stream(action: Action) {
      if (match.connected.value) match.sent.push(action)
      return match.connected.value
    },
    onCue(listener: (cue: Cue) => void) {
      cueListeners.add(listener)
      return () => void cueListeners.delete(listener)
    },
    onRefusal(listener: (code: string) => void) {
      refusalListeners.add(listener)
      return () => void refusalListeners.delete(listener)
    },
    cue: (cue: Cue) => cueListeners.forEach((listener) => listener(cue)),
    refuse: (code: string) => refusalListeners.forEach((listener) => listener(code)),
  }
  return match
}
