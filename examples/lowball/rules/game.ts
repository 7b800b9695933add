import * as v from 'valibot'
import { NOT_STEERING, rankByScore, refuse, STALE, type Game } from '../../../src/engine/game'
import { whole } from '../../../src/engine/shapes'
import { awaited } from '../../../src/games/kit/rules/ready'
import { MaybeNum, Num, Seat, Seats, wholeNumber } from '../../../src/games/kit/rules/schemas'
import { INFO } from './info'

export const HIGHEST = 9
const PICKING_MS = 20_000

export const SettingsSchema = v.object({ timed: v.optional(v.boolean(), true) })
const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('pick'), number: wholeNumber(1, HIGHEST) }),
  v.object({ type: v.literal('reveal') }),
])
const Result = v.nullable(v.object({ picks: v.record(Seat, Num), winner: v.nullable(Seat) }))
const ViewSchema = v.object({ waitingFor: Seats, endsAt: MaybeNum, mine: MaybeNum, result: Result })
export const shapes = { view: ViewSchema, cue: v.never(), setup: whole(SettingsSchema) }

export type Settings = v.InferOutput<typeof SettingsSchema>
export type Action = v.InferOutput<typeof ActionSchema>
export type View = v.InferOutput<typeof ViewSchema>
type State = Pick<View, 'endsAt' | 'result'> & { seats: string[]; picks: Record<string, number> }

const waitingFor = ({ seats, picks }: State): string[] => awaited(seats, (seat) => seat in picks)
const settle = (state: State): State => (waitingFor(state).length > 0 ? state : reveal(state))

function reveal({ seats, picks }: State): State {
  const all = Object.values(picks)
  const lowest = Math.min(...all.filter((pick) => all.indexOf(pick) === all.lastIndexOf(pick)))
  const winner = seats.find((seat) => picks[seat] === lowest) ?? null
  return { seats, picks, endsAt: null, result: { picks, winner } }
}

/** Everyone picks a number in secret. The lowest that nobody else picked wins. */
export const lowball: Game<Settings, State, Action, View, never, Settings> = {
  ...INFO,
  settings: SettingsSchema,
  actions: ActionSchema,
  setup: (settings) => settings,
  start(players, { now, settings }) {
    const endsAt = settings.timed ? now + PICKING_MS : null
    return { seats: players.map(({ id }) => id), picks: {}, endsAt, result: null }
  },
  act(state, { seat, steers }, action) {
    if (state.result) return refuse(STALE)
    if (action.type === 'reveal') return steers ? reveal(state) : refuse(NOT_STEERING)
    if (seat === null || !waitingFor(state).includes(seat)) return refuse('no-pick')
    return settle({ ...state, picks: { ...state.picks, [seat]: action.number } })
  },
  nextDeadline: (state) => state.endsAt,
  advance: reveal,
  presence(state, seat, change) {
    if (change !== 'left' || state.result || seat in state.picks) return state
    return settle({ ...state, seats: state.seats.filter((other) => other !== seat) })
  },
  view(state, { seat }) {
    const mine = seat === null ? null : (state.picks[seat] ?? null)
    return { waitingFor: waitingFor(state), endsAt: state.endsAt, mine, result: state.result }
  },
  isDealtIn: (state, seat) => state.seats.includes(seat),
  finished: (state) => state.result !== null,
  standings({ seats, result }) {
    const scores = seats.map((seat) => [seat, seat === result?.winner ? 1 : 0])
    return result?.winner ? rankByScore(Object.fromEntries(scores)) : []
  },
}
