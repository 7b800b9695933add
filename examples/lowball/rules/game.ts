import * as v from 'valibot'
import { rankByScore, refuse, STALE } from '../../../src/engine/game'
import type { Game } from '../../../src/engine/game'
import type { SeatId } from '../../../src/engine/player'

export const HIGHEST = 9
const PICKING_MS = 20_000

const SettingsSchema = v.object({ timed: v.optional(v.boolean(), true) })
const ActionSchema = v.variant('type', [
  v.object({
    type: v.literal('pick'),
    number: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(HIGHEST)),
  }),
  v.object({ type: v.literal('reveal') }),
])

export type Settings = v.InferOutput<typeof SettingsSchema>
export type Action = v.InferOutput<typeof ActionSchema>
type Picks = Readonly<Record<SeatId, number>>

interface State {
  readonly seats: readonly SeatId[]
  readonly picks: Picks
  readonly endsAt: number | null
  readonly revealed: boolean
}

export interface View {
  readonly waitingFor: readonly SeatId[]
  readonly endsAt: number | null
  readonly mine: number | null
  readonly result: { readonly picks: Picks; readonly winner: SeatId | null } | null
}

const waitingFor = ({ seats, picks }: State): SeatId[] => seats.filter((seat) => !(seat in picks))
const reveal = (state: State): State => ({ ...state, revealed: true, endsAt: null })
const settle = (state: State): State => (waitingFor(state).length > 0 ? state : reveal(state))

function winner({ picks }: State): SeatId | null {
  const all = Object.values(picks)
  const lowest = Math.min(...all.filter((pick) => all.indexOf(pick) === all.lastIndexOf(pick)))
  return Object.keys(picks).find((seat) => picks[seat] === lowest) ?? null
}

/** Everyone picks a number in secret. The lowest that nobody else picked wins. */
export const lowball: Game<Settings, State, Action, View, never, Settings> = {
  id: 'lowball',
  players: { min: 3, max: 12 },
  settings: SettingsSchema,
  actions: ActionSchema,
  setup: (settings) => settings,

  start: (players, { now, settings }) => ({
    seats: players.map(({ id }) => id),
    picks: {},
    endsAt: settings.timed ? now + PICKING_MS : null,
    revealed: false,
  }),

  act(state, { seat, host }, action) {
    if (state.revealed) return refuse(STALE)
    if (action.type === 'reveal') return host ? reveal(state) : refuse('host-only')
    if (seat === null || !waitingFor(state).includes(seat)) return refuse('no-pick')
    return settle({ ...state, picks: { ...state.picks, [seat]: action.number } })
  },

  nextDeadline: (state) => state.endsAt,
  advance: reveal,

  presence(state, seat, change) {
    if (change !== 'left' || state.revealed || seat in state.picks) return state
    return settle({ ...state, seats: state.seats.filter((other) => other !== seat) })
  },

  view: (state, { seat }) => ({
    waitingFor: waitingFor(state),
    endsAt: state.endsAt,
    mine: seat === null ? null : (state.picks[seat] ?? null),
    result: state.revealed ? { picks: state.picks, winner: winner(state) } : null,
  }),

  finished: (state) => state.revealed,

  standings(state) {
    const best = state.revealed ? winner(state) : null
    const scores = state.seats.map((seat) => [seat, seat === best ? 1 : 0])
    return best === null ? [] : rankByScore(Object.fromEntries(scores))
  },
}
