import type { Player } from '../../../engine/player'
import { shuffled } from '../../../engine/random'
import type { AnyLocation } from '../packs/builtIn'
import { writeCode } from './code'
import { drawDeal } from './deal'
import { drawGroups, type Groups } from './groups'
import { DECK_ROUNDS } from './limits'
import { ROUND_WORDS } from './roundWords'
import { faceOf, type Deck, type Step } from './state'

/**
 * Each round is drawn by itself. If a location rested after its round, a spy could tell this one's
 * from their later cards, and if spies rested, anyone could tell something of the others. The words are new, so that an old code cannot be taken for a new one.
 */
export function drawDeck(
  players: readonly Player[],
  {
    number,
    groups,
    old,
    locations,
  }: { number: number; groups: Groups; old: Deck | null; locations: AnyLocation[] },
  step: Step,
): Deck {
  const { settings, random } = step
  const unused = ROUND_WORDS.filter((word) => !old?.words.includes(word))
  const words = shuffled(random, unused).slice(0, DECK_ROUNDS)
  const rounds = words.map(() => {
    groups = drawGroups(players, groups, settings, random)
    return groups.map((seats) => drawDeal(seats, { locations, recent: [], streaks: {} }, step))
  })
  const sharing = players.filter(
    ({ id, kind }) => kind === 'local' || players.some(({ carrier }) => carrier === id),
  )
  const codes = sharing.map((player) => {
    const cards = rounds
      .flat()
      .flatMap((deal) => deal.cards[player.id] ?? [])
      .map(faceOf)
    return [player.id, writeCode({ player, first: number, words, cards }, locations)]
  })
  return { words, rounds, at: 0, codes: Object.fromEntries(codes) }
}

/** The deck at its next round, unless it is used up or was dealt to others. */
export function deckAfter(deck: Deck, players: readonly Player[]): Deck | null {
  const seats = deck.rounds[deck.at + 1]?.flatMap((deal) => deal.seats) ?? []
  const fits = seats.length === players.length && players.every(({ id }) => seats.includes(id))
  return fits ? { ...deck, at: deck.at + 1 } : null
}
