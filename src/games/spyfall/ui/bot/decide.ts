import type { SeatId } from '../../../../engine/player'
import type { Random } from '../../../../engine/random'
import type { Action } from '../../rules/actions'
import { MINUTE_MS } from '../../rules/limits'
import type { Turn, View } from '../../rules/shapes'
import { mayGuess, turnHolder } from '../../rules/state'
import { roleName } from '../packs/names'
import { answersTo, questions, roleHint } from './talk'

/** Bots call a vote after this many turns, or when this little time is left. */
const TURNS_BEFORE_VOTE = 8
const HURRY_MS = MINUTE_MS / 2
const HINT_CHANCE = 0.3

function any<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items[Math.floor(random() * items.length)]
}

function answer({ card, places }: View, question: string, random: Random): string {
  const hinted = card && !card.spy && random() < HINT_CHANCE ? card : null
  const place = hinted && places[hinted.place]
  const hint = place && hinted.role ? roleHint(roleName(place, hinted.role)) : ''
  return `${any(answersTo(question), random)} ${hint}`.trim()
}

function takeTurn(view: View, turn: Turn, seat: SeatId, random: Random): Action | null {
  const step = { round: view.round.number, turn: turn.number }
  if (turn.question) {
    return { type: 'answer', ...step, text: answer(view, turn.question.text, random) }
  }
  const others = view.round.players.filter((other) => other !== seat)
  const timesAsked = (other: SeatId): number => view.log.filter((it) => it.asked === other).length
  const fewest = Math.min(...others.map(timesAsked))
  const to = any(
    others.filter((other) => timesAsked(other) === fewest),
    random,
  )
  const fresh = questions().filter((question) => !view.log.some((it) => it.question === question))
  const text = any(fresh.length > 0 ? fresh : questions(), random)
  return to && text ? { type: 'ask', ...step, to, text } : null
}

/** Bots cannot judge an answer. They share one hunch, so that their vote settles something. */
function suspectOf({ round, votes }: View, seat: SeatId): SeatId | null {
  const at = (round.key + votes) % round.players.length
  const [hunch, fallback] = [...round.players.slice(at), ...round.players]
  return (hunch === seat ? fallback : hunch) ?? null
}

/** A bot's next action, from its own view alone. */
export function decide(view: View, seat: SeatId, now: number, random: Random): Action | null {
  const { phase, turn } = view
  const round = view.round.number
  if (!view.round.players.includes(seat)) return null
  switch (phase.is) {
    case 'reveal':
      return phase.ready.includes(seat) ? null : { type: 'ready', round }
    case 'questions': {
      const mine = turn !== null && turnHolder(turn) === seat
      const talkedOut = mine && !turn.question && turn.number > TURNS_BEFORE_VOTE * (view.votes + 1)
      const hurried = view.votes === 0 && phase.endsAt - now < HURRY_MS
      if ((talkedOut || hurried) && now >= view.callAgainAt) {
        return { type: 'callVote', round, votes: view.votes }
      }
      return mine ? takeTurn(view, turn, seat, random) : null
    }
    case 'vote':
      if (phase.voted.includes(seat)) return null
      return { type: 'vote', round, vote: view.votes, for: suspectOf(view, seat) }
    case 'guess': {
      const { card, places } = view
      if (!card?.spy || view.guess !== null || !mayGuess(view, seat)) return null
      const open = [...places.keys()].filter((place) => place !== card.decoy?.place)
      return { type: 'guess', round, place: any(open, random) ?? 0 }
    }
    case 'result':
      return null
  }
}
