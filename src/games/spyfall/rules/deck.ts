import type { Player } from '../../../engine/player'
import { shuffled } from '../../../engine/random'
import { writeCode } from './code'
import { drawDeal } from './deal'
import { drawGroups, type Groups } from './groups'
import { DECK_ROUNDS } from './limits'
import { ROUND_WORDS } from './roundWords'
import type { Deck, Step } from './state'

/**
 * Each round is drawn by itself. If a location rested after its round, a spy could tell this one's
 * from their later cards. The words are new, so that an old code cannot be taken for a new one.
 */
export function drawDeck(
  players: readonly Player[],
  { number, groups, old }: { number: number; groups: Groups; old: Deck | null },
  step: Step,
): Deck {
  const { settings, random } = step
  const unused = ROUND_WORDS.filter((word) => !old?.words.includes(word))
  const words = shuffled(random, unused).slice(0, DECK_ROUNDS)
  const rounds = words.map(() => {
    groups = drawGroups(players, groups, settings, random)
    return groups.map((seats) => drawDeal(seats, [], step))
  })
  const sharing = players.filter(
    ({ id, kind }) => kind === 'local' || players.some(({ carrier }) => carrier === id),
  )
  const codes = sharing.map((player) => {
    const cards = rounds.flat().flatMap((deal) => deal.cards[player.id] ?? [])
    return [player.id, writeCode({ player, first: number, words, cards }, settings.locations)]
  })
  return { words, rounds, at: 0, codes: Object.fromEntries(codes) }
}

/** The deck at its next round, unless it is used up or was dealt to others. */
export function deckAfter(deck: Deck, players: readonly Player[]): Deck | null {
  const seats = deck.rounds[deck.at + 1]?.flatMap((deal) => deal.seats) ?? []
  const fits = seats.length === players.length && players.every(({ id }) => seats.includes(id))
  return fits ? { ...deck, at: deck.at + 1 } : null
}
