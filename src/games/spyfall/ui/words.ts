import type { Player, SeatId } from '../../../engine/player'
import { hasMessage, t } from '../../../language/t'
import { listNames } from '../../../ui/format'
import type { RefusalCode } from '../rules/actions'
import { IN_THE_DARK_FROM_LOCATIONS, MAX_LINE_CHARACTERS } from '../rules/limits'
import type { Result, Turn, View } from '../rules/shapes'
import { areAllSpies, WINNERS } from '../rules/state'
import { placeName } from './places'

type Namer = (seat: SeatId) => string

export interface Lines {
  readonly headline: string
  readonly detail: string
}

export const PLAIN_ICON = '📍'
/** An emoji like any location's, so that the spy's card is as colourful as the rest. */
export const SPY_ICON = '🕵️'
const NOWHERE_ICON = '🤷'

export function isRefusalCode(code: string): code is RefusalCode {
  return hasMessage(`spyfall-refusal-${code}`)
}

export function refusalOf(code: RefusalCode): string {
  const limits = { characters: MAX_LINE_CHARACTERS, locations: IN_THE_DARK_FROM_LOCATIONS }
  return t(`spyfall-refusal-${code}`, limits)
}

/** What a round's result shows of its secrets. */
export interface Revealed {
  readonly spies: string
  readonly count: number
  readonly place: { readonly name: string; readonly icon: string }
  /** Where spies in the dark thought they were. */
  readonly decoy: string | null
  readonly guesses: readonly { readonly name: string; readonly place: string }[]
}

export function revealed({ places }: View, result: Result, name: Namer): Revealed {
  const { cards, place } = result
  const spies = Object.entries(cards).flatMap(([seat, card]) => (card.spy ? { seat, ...card } : []))
  const count = spies.length
  if (areAllSpies(cards)) {
    const nowhere = { name: t('spyfall-nowhere'), icon: NOWHERE_ICON }
    return { spies: t('spyfall-everyone'), count, place: nowhere, decoy: null, guesses: [] }
  }
  const decoy = spies[0]?.decoy
  return {
    spies: listNames(spies.map(({ seat }) => name(seat))),
    count,
    place: { name: placeName(places, place), icon: places[place]?.icon ?? PLAIN_ICON },
    decoy: decoy
      ? t('spyfall-decoy', { spies: count, place: placeName(places, decoy.place) })
      : null,
    guesses: Object.entries(result.guesses).map(([spy, guess]) => ({
      name: name(spy),
      place: placeName(places, guess),
    })),
  }
}

export function circleName(at: number): string {
  return t('spyfall-circle', { number: at + 1 })
}

/** What a table shows beside a player. */
export function seatStatus(
  view: View,
  { id, presence }: Player,
): { status: string; done: boolean } {
  const { phase, round } = view
  const done = (words: string) => ({ status: `✓ ${words}`, done: true })
  if (!round.players.includes(id)) return { status: t('spyfall-seat-left'), done: false }
  if (phase.is === 'reveal' && phase.ready.includes(id)) return done(t('spyfall-seat-ready'))
  if (phase.is === 'vote' && phase.voted.includes(id)) return done(t('spyfall-seat-voted'))
  return { status: presence === 'dropped' ? t('spyfall-seat-away') : '', done: false }
}

/** The parts of a message about added time. */
export function extraTime(seconds: number): { unit: 'seconds' | 'minutes'; count: number } {
  return seconds < 60
    ? { unit: 'seconds', count: seconds }
    : { unit: 'minutes', count: seconds / 60 }
}

function turnHeadline(asker: SeatId, me: SeatId | null, name: Namer): string {
  return asker === me ? t('spyfall-your-turn') : t('spyfall-turn', { name: name(asker) })
}

function askingLine(asker: SeatId, asked: SeatId, me: SeatId | null, name: Namer): string {
  if (asker === me) return t('spyfall-you-asking', { name: name(asked) })
  if (asked === me) return t('spyfall-asking-you', { asker: name(asker) })
  return t('spyfall-asking', { asker: name(asker), name: name(asked) })
}

export function turnLines({ asker, from, question }: Turn, me: SeatId | null, name: Namer): Lines {
  if (!question) {
    const detail = t(from === null ? 'spyfall-ask-first' : 'spyfall-ask-next')
    return { headline: turnHeadline(asker, me, name), detail }
  }
  const { to } = question
  return {
    headline: to === me ? t('spyfall-your-turn-answer') : t('spyfall-answers', { name: name(to) }),
    detail: askingLine(asker, to, me, name),
  }
}

/** A spoken question passes the turn at once, so its holder answers first and then asks. */
export function spokenTurnLines(turn: Turn, me: SeatId | null, name: Namer): Lines {
  const { asker, from } = turn
  if (from === null) return turnLines(turn, me, name)
  return {
    headline: turnHeadline(asker, me, name),
    detail:
      asker === me
        ? t('spyfall-answer-then-ask', { name: name(from) })
        : askingLine(from, asker, me, name),
  }
}

function accusedName({ tally }: View, name: Namer): string {
  return tally?.accused ? name(tally.accused) : t('someone')
}

/** What everyone may know of the phase, for a heading and for the live region. */
export function phaseLines(view: View, name: Namer): Lines {
  const { phase, round, deck } = view
  const players = round.players.length
  switch (phase.is) {
    case 'reveal': {
      const count = deck?.waiting.length ?? 0
      if (count > 0)
        return { headline: t('spyfall-scan-cards'), detail: t('spyfall-codes-left', { count }) }
      return {
        headline: t('spyfall-look-round', { number: round.number }),
        detail: deck
          ? t('spyfall-tap-word')
          : t('spyfall-ready-count', { count: phase.ready.length, players }),
      }
    }
    case 'questions':
      return view.tally
        ? { headline: t('spyfall-no-majority'), detail: t('spyfall-back-to-questions') }
        : { headline: t('spyfall-questions-begin'), detail: t('spyfall-clock-running') }
    case 'vote':
      if (view.options.showOfHands || phase.caller === null)
        return { headline: t('spyfall-rule-showOfHands'), detail: t('spyfall-point') }
      return {
        headline: t('spyfall-voted-count', { count: phase.voted.length, players }),
        detail: t('spyfall-called', { name: name(phase.caller) }),
      }
    case 'guess':
      return {
        headline: t('spyfall-guessing', {
          spies: phase.reason === 'last-chance' ? 1 : round.spies,
        }),
        detail: t(`spyfall-why-${phase.reason}`, { name: accusedName(view, name) }),
      }
    case 'result':
      return resultLines(view, phase, name)
  }
}

export function resultLines(view: View, { ending, cards }: Result, name: Namer): Lines {
  const { spies } = view.round
  const wasCaught = cards[view.tally?.accused ?? '']?.spy
  const who = spies > 1 ? (wasCaught ? 'caught' : 'spies') : 'spy'
  const winners = WINNERS[ending]
  return {
    headline: winners ? t(`spyfall-${winners}-win`, { spies }) : t('spyfall-nobody-wins'),
    detail: t(`spyfall-ended-${ending}`, { spies, who, name: accusedName(view, name) }),
  }
}
