import * as v from 'valibot'
import { MAX_PLAYERS } from '../../../engine/limits'
import { Count } from '../../kit/rules/schemas'
import { EXTRA_SECONDS } from './limits'

const Seat = v.pipe(v.string(), v.maxLength(16))

/** Which circle a steering action is for, if not the first. */
const circle = v.optional(Count)

/** Each action names its round, and its turn or vote, so that a late one cannot land in the next. */
function action<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) {
  return v.object({ type: v.literal(type), round: Count, ...entries })
}

const PLAYER_ACTIONS = [
  action('ready', {}),
  action('tookCode', {}),
  action('ask', { turn: Count, to: Seat, text: v.optional(v.string()) }),
  action('answer', { turn: Count, text: v.string() }),
  // `votes` is how many the caller has seen called, so two calls at once open one vote.
  action('callVote', { votes: Count }),
  action('vote', { vote: Count, for: v.nullable(Seat) }),
  action('guessEarly', {}),
  action('guess', { place: Count }),
] as const

const STEERING_ACTIONS = [
  action('begin', {}),
  action('skipTurn', { circle, turn: Count }),
  action('addTime', { seconds: v.picklist(EXTRA_SECONDS) }),
  action('openVote', { circle, votes: Count }),
  // `accused` is whom a show of hands fell on.
  action('closeVote', { circle, vote: Count, accused: v.optional(Seat) }),
  action('closeGuess', { circle }),
  // As a match's opening, it cannot know its round.
  v.object({ type: v.literal('sendCards'), round: v.optional(Count) }),
  action('dropCodes', {}),
  action('endRound', {}),
  action('nextRound', { without: v.pipe(v.array(Seat), v.maxLength(MAX_PLAYERS)) }),
] as const

/** Whom someone who watches takes for the spy. */
const HUNCH = action('hunch', { for: Seat })

export const ActionSchema = v.variant('type', [...PLAYER_ACTIONS, ...STEERING_ACTIONS, HUNCH])

export type PlayerAction = v.InferOutput<(typeof PLAYER_ACTIONS)[number]>
export type SteeringAction = v.InferOutput<(typeof STEERING_ACTIONS)[number]>
export type Action = PlayerAction | SteeringAction | v.InferOutput<typeof HUNCH>
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>

const STEERING_TYPES = new Set<string>(
  STEERING_ACTIONS.map((schema) => schema.entries.type.literal),
)

export function isSteeringAction(action: Action): action is SteeringAction {
  return STEERING_TYPES.has(action.type)
}

export type RefusalCode =
  | 'not-in-round'
  | 'paused'
  | 'not-your-turn'
  | 'not-another-player'
  | 'line-blank'
  | 'line-too-long'
  | 'line-too-heavy'
  | 'call-too-soon'
  | 'already-voted'
  | 'not-the-spy'
  | 'no-such-location'
  | 'too-few-locations'
  | 'rule-off'
  | 'clock-full'
  | 'not-watching'
  | 'all-linked'
  | 'code-too-long'
