import * as v from 'valibot'
import type { Refusal, Scores } from '../../../engine/game'
import { dealable, type Player, type SeatId } from '../../../engine/player'
import { randomIndex } from '../../../engine/random'
import { nameKey } from '../../kit/files/tidy'
import { keyOf } from '../packs/builtIn'
import { scoresOf } from './circles'
import { drawDeal, spyCount } from './deal'
import { deckAfter, drawDeck } from './deck'
import { drawGroups, type Groups } from './groups'
import {
  DEAL_RULES,
  IN_THE_DARK_FROM_LOCATIONS,
  MAX_CODE_CHARACTERS,
  PLAYERS,
  RECENT_LOCATIONS,
} from './limits'
import { drawPlaces, locationsOf } from './places'
import { deny, TOO_LATE } from './refusal'
import { optionsOf, RecentSchema } from './settings'
import {
  areAllSpies,
  isOver,
  roundNumber,
  spiesOf,
  type Circle,
  type Deal,
  type State,
  type Step,
} from './state'

const ROUND_KEYS = 2 ** 31

/** What lasts from round to round. */
type Lasting = Omit<State, 'circles' | 'scores'>

function newCircle(
  { seats, place, cards }: Deal,
  number: number,
  key: number,
  options: State['options'],
): Circle {
  const spies = spyCount(seats.length, options)
  return {
    round: { number, key, dealt: seats, players: seats, spies },
    phase: { is: 'reveal', ready: [] },
    ...{ turn: null, log: [], votes: 0, tally: null, callAgainAt: {} },
    secrets: { place, cards, ballots: {}, guesses: {}, hunches: {} },
  }
}

/** From the deck if there is one, and else afresh. */
function deal(
  lasting: Lasting,
  { number, players, groups }: { number: number; players: readonly Player[]; groups: Groups },
  step: Step,
): State {
  const { deck, options, places, recent, streaks, played } = lasting
  const stock = { locations: locationsOf(places, step.settings), recent, streaks }
  const key = randomIndex(step.random, ROUND_KEYS)
  const deals =
    deck?.rounds[deck.at] ??
    drawGroups(players, groups, options, step.random).map((seats) => drawDeal(seats, stock, step))
  const [first, ...rest] = deals.map((one) => newCircle(one, number, key, options))
  if (!first) throw new RangeError('There is nobody to deal to')
  const scores = scoresOf(played, (seat) => step.players.some(({ id }) => id === seat))
  return { ...lasting, scores, circles: [first, ...rest] }
}

const groupsOf = ({ circles }: State): Groups => circles.map(({ round }) => round.dealt)

export function firstRound(
  players: readonly Player[],
  step: Step,
  played: readonly Scores[],
): State | Refusal {
  if (players.length < PLAYERS.min) return deny('too-few-players')
  const { settings } = step
  const places = drawPlaces(step)
  if (settings.inTheDark && places.length < IN_THE_DARK_FROM_LOCATIONS)
    return deny('too-few-locations')
  const keys = places.map(keyOf)
  const recent = (v.is(RecentSchema, step.memory) ? step.memory : settings.recent)
    .map((name) => keys.indexOf(nameKey(name)))
    .filter((place) => place >= 0)
  const options = optionsOf(settings)
  const lasting = {
    places,
    options,
    recent,
    streaks: {},
    played,
    decided: played.length,
    feats: {},
    deck: null,
  }
  return deal(lasting, { number: played.length + 1, players, groups: [] }, step)
}

export function nextRound(state: State, without: readonly SeatId[], step: Step): State | Refusal {
  if (!state.circles.every(isOver)) return TOO_LATE
  const players = dealable(step.players, DEAL_RULES, without)
  return players.length < PLAYERS.min ? deny('too-few-players') : dealAgain(state, players, step)
}

function recentAfter(recent: State['recent'], circles: readonly Circle[]): number[] {
  const places = circles.flatMap(({ secrets }) => (areAllSpies(secrets.cards) ? [] : secrets.place))
  return [...recent, ...places].slice(-RECENT_LOCATIONS)
}

/** A round that was cut short before its result, or in which all were spies, is as if never played. */
function streaksAfter({ circles, streaks }: State): State['streaks'] {
  const entries = circles.flatMap((circle) =>
    isOver(circle) && !areAllSpies(circle.secrets.cards)
      ? spiesOf(circle).map((seat) => [seat, (streaks[seat] ?? 0) + 1])
      : Object.entries(streaks).filter(([seat]) => circle.round.dealt.includes(seat)),
  )
  return Object.fromEntries(entries)
}

/** For a match that is over. A round that it cut short keeps its location secret. */
export function recentKeys({ recent, circles, places }: State): string[] {
  return recentAfter(recent, circles.filter(isOver))
    .flatMap((place) => places[place] ?? [])
    .map(keyOf)
}

export function dealAgain(state: State, players: readonly Player[], step: Step): State {
  const [number, groups, old] = [roundNumber(state) + 1, groupsOf(state), state.deck]
  const locations = locationsOf(state.places, step.settings)
  const deck =
    old && (deckAfter(old, players) ?? drawDeck(players, { number, groups, old, locations }, step))
  const recent = recentAfter(state.recent, state.circles)
  return deal(
    { ...state, recent, streaks: streaksAfter(state), deck },
    { number, players, groups },
    step,
  )
}

/** Deals a round that has not begun once more: with its cards in codes, or without them. */
export function redeal(state: State, inCodes: boolean, step: Step): State | Refusal {
  const { circles, deck: old } = state
  const isHandingOut = Object.keys(old?.codes ?? {}).length > 0
  const isRepeated = inCodes ? isHandingOut : old === null
  if (isRepeated || circles.some(({ phase }) => phase.is !== 'reveal')) return TOO_LATE
  const [number, groups] = [roundNumber(state), groupsOf(state)]
  const inRound = circles.flatMap(({ round }) => round.players)
  const players = step.players.filter(({ id }) => inRound.includes(id))
  const locations = locationsOf(state.places, step.settings)
  const deck = inCodes ? drawDeck(players, { number, groups, old, locations }, step) : null
  const [code] = Object.values(deck?.codes ?? {})
  if (deck && code === undefined) return deny('all-linked')
  if (code && code.length > MAX_CODE_CHARACTERS) return deny('code-too-long')
  return deal({ ...state, deck }, { number, players, groups }, step)
}

/** A code is shown once. Someone who has left needs none. */
export function withoutCode(state: State, seat: SeatId): State {
  if (!state.deck || !(seat in state.deck.codes)) return state
  const codes = Object.entries(state.deck.codes).filter(([other]) => other !== seat)
  return { ...state, deck: { ...state.deck, codes: Object.fromEntries(codes) } }
}
