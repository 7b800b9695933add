import type { Player, SeatId } from '../../../engine/player'
import { listNames, plural } from '../../../ui/format'
import type { RefusalCode } from '../rules/actions'
import { IN_THE_DARK_FROM_LOCATIONS, MAX_LINE_CHARACTERS } from '../rules/limits'
import type { Ending, GuessReason, Place, Result, Turn, View } from '../rules/shapes'
import { areAllSpies, WINNERS } from '../rules/state'

type Namer = (seat: SeatId) => string

export interface Lines {
  readonly headline: string
  readonly detail: string
}

export const PLAIN_ICON = '📍'
/** An emoji like any location's, so that the spy's card is as colourful as the rest. */
export const SPY_ICON = '🕵️'
const NOWHERE: Place = { name: 'There was none', icon: '🤷' }

export const REFUSALS: Readonly<Record<RefusalCode, string>> = {
  'not-in-round': 'You are not in this round. You play from the next one.',
  paused: 'The game is paused. Try again when play resumes.',
  'not-your-turn': 'It is not your turn.',
  'not-another-player': 'Pick another player who is still in the round.',
  'line-blank': 'Type something first.',
  'line-too-long': `That is too long. Keep it to ${MAX_LINE_CHARACTERS} characters.`,
  'line-too-heavy': 'That has too many emoji or accents to send. Take some out.',
  'call-too-soon': 'Your last vote failed, so you must wait a minute to call another.',
  'already-voted': 'You have already voted.',
  'not-the-spy': 'The guess is not yours to make.',
  'no-such-location': 'That location is not in play. Pick one from the list.',
  'too-few-locations': `In the dark needs ${IN_THE_DARK_FROM_LOCATIONS} locations. Add some, or switch it off.`,
  'rule-off': 'That is switched off for this game.',
  'clock-full': 'The clock cannot hold more than an hour.',
  'not-watching': 'Only someone who is watching this round can do that.',
  'all-linked': 'Everyone here has a linked phone, so nobody needs a code.',
  'code-too-long':
    'These locations do not fit in a QR code, because a pack of your own must go into it whole. Leave some of them out, shorten the longest role, or choose built-in packs.',
}

export function countWord(spies: number): string {
  return ['one', 'two', 'three'][spies - 1] ?? `${spies}`
}

/** "two spies" */
export function spiesWords(spies: number): string {
  return `${countWord(spies)} ${spies > 1 ? 'spies' : 'spy'}`
}

/** What a round's result shows of its secrets. `decoy` is where spies in the dark thought they were. */
export function revealed(
  { places }: View,
  { cards, place }: Result,
  name: Namer,
): { spies: string; many: boolean; place: Place | undefined; decoy: string | null } {
  const spies = Object.entries(cards).flatMap(([seat, card]) => (card.spy ? { seat, ...card } : []))
  const many = spies.length > 1
  if (areAllSpies(cards)) return { spies: 'Everyone!', many, place: NOWHERE, decoy: null }
  const decoy = places[spies[0]?.decoy?.place ?? -1]
  return {
    ...{ spies: listNames(spies.map(({ seat }) => name(seat))), many, place: places[place] },
    decoy: decoy ? `${many ? 'Their cards' : 'Their card'} said ${decoy.name}.` : null,
  }
}

export function circleName(at: number): string {
  return `Circle ${at + 1}`
}

/** What a table shows beside a player. */
export function seatStatus(view: View, { id, presence }: Player): string {
  const { phase, round } = view
  if (!round.players.includes(id)) return 'Left'
  if (phase.is === 'reveal' && phase.ready.includes(id)) return '✓ Ready'
  if (phase.is === 'vote' && phase.voted.includes(id)) return '✓ Voted'
  return presence === 'dropped' ? 'Away' : ''
}

export function extraTime(seconds: number): string {
  return seconds < 60 ? `${seconds} s` : `${seconds / 60} min`
}

export function turnLines({ asker, from, question }: Turn, me: SeatId | null, name: Namer): Lines {
  if (question) {
    const asking = asker === me ? 'You are' : `${name(asker)} is`
    return question.to === me
      ? { headline: 'Your turn to answer', detail: `${asking} asking you` }
      : {
          headline: `${name(question.to)} answers`,
          detail: `${asking} asking ${name(question.to)}`,
        }
  }
  const headline = asker === me ? 'Your turn' : `${name(asker)}’s turn`
  return {
    headline,
    detail: from === null ? 'To ask anyone a question' : 'To ask the next question',
  }
}

/** A spoken question passes the turn at once, so its holder answers first and then asks. */
export function spokenTurnLines(turn: Turn, me: SeatId | null, name: Namer): Lines {
  const { asker, from } = turn
  const lines = turnLines(turn, me, name)
  if (from === null) return lines
  if (asker === me) return { ...lines, detail: `Answer ${name(from)}, then ask someone` }
  return {
    ...lines,
    detail: `${from === me ? 'You are' : `${name(from)} is`} asking ${name(asker)}`,
  }
}

function guessingLine({ round }: View, reason: GuessReason): string {
  return round.spies > 1 && reason !== 'last-chance'
    ? 'The spies are guessing'
    : 'The spy is guessing'
}

function accusedName({ tally }: View, name: Namer): string {
  return tally?.accused ? name(tally.accused) : 'The accused'
}

/** What everyone may know of the phase, for a heading and for the live region. */
export function phaseLines(view: View, name: Namer): Lines {
  const { phase, round } = view
  const players = round.players.length
  switch (phase.is) {
    case 'reveal':
      if (view.deck) {
        const { length } = view.deck.waiting
        return length > 0
          ? { headline: 'Scan your cards', detail: `${plural(length, 'code')} to go` }
          : {
              headline: `Round ${round.number}: look at your card`,
              detail: 'Tap the word on your phone',
            }
      }
      return {
        headline: `Round ${round.number}: look at your card`,
        detail: `${phase.ready.length} of ${players} are ready`,
      }
    case 'questions':
      return {
        headline: view.tally ? 'No majority' : 'The questions begin',
        detail: view.tally ? 'Back to the questions' : 'The clock is running',
      }
    case 'vote':
      if (view.options.showOfHands || phase.caller === null)
        return { headline: 'Show of hands', detail: 'Count to three, and point at the spy' }
      return {
        headline: `${phase.voted.length} of ${players} have voted`,
        detail: `${name(phase.caller)} called a vote`,
      }
    case 'guess': {
      const reasons = {
        'time-up': 'Time is up',
        'wrong-accusation': `${accusedName(view, name)} is not a spy`,
        'early-guess': 'A spy ended the questions',
        'last-chance': `${accusedName(view, name)} is caught, with one last chance`,
      }
      return { headline: guessingLine(view, phase.reason), detail: reasons[phase.reason] }
    }
    case 'result':
      return resultLines(view, phase, name)
  }
}

export function resultLines(view: View, { ending, cards }: Result, name: Namer): Lines {
  const many = view.round.spies > 1
  const wasCaught = cards[view.tally?.accused ?? '']?.spy
  const guessers = many ? (wasCaught ? 'caught spy' : 'spies') : 'spy'
  const spy = many ? 'A spy' : 'The spy'
  const details: Record<Ending, string> = {
    caught: `The vote caught ${many ? 'a' : 'the'} spy.`,
    'wrong-guess': `The ${guessers} guessed wrong.`,
    'no-guess': `The ${guessers} made no guess.`,
    'right-guess': `${spy} guessed the location.`,
    'wrong-accusation': `The vote fell on ${accusedName(view, name)}, who is not a spy.`,
    'all-spies': 'Every one of you was a spy.',
    'spy-left': `${spy} left the room.`,
    'too-few': 'Fewer than three players are left.',
    'ended-by-host': 'The round was ended early.',
  }
  const headlines = { spies: many ? 'The spies win' : 'The spy wins', others: 'The non-spies win' }
  const winners = WINNERS[ending]
  return { headline: winners ? headlines[winners] : 'Nobody wins', detail: details[ending] }
}
