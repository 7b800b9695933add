// How a match becomes a result on the evening's table, and what that does to the programme.
import { addFeats } from '../feats'
import type { Game, Scores, Standings } from '../game'
import { closeLast, eveningPoints, openResult, withResult, type Evening } from './evening'
import { findItem, update, updateItem, type MatchState, type Room } from './state'

/** For each seat, how many finished under it. */
function beatenIn(standings: Standings): Scores {
  const scores = standings.flatMap((tied, place) =>
    tied.map((seat) => [seat, standings.slice(place + 1).flat().length] as const),
  )
  return Object.fromEntries(scores)
}

/** The evening with this match entered as it stands, in place of what it carried on from. */
export function withMatch(room: Room, game: Game, match: MatchState, toCarryOn: boolean): Evening {
  const { evening } = room.state
  const { state, item } = match
  const open = openResult(evening, game.id, item)
  const standings = game.standings(state)
  const heats = open && !open.progress && !game.rounds ? open : { rounds: [], ranked: [] }
  if (standings.length === 0 && !game.rounds) return evening
  const rounds = game.rounds?.(state) ?? [...heats.rounds, beatenIn(standings)]
  const progress = toCarryOn ? game.progress?.(state) : undefined
  const goesOn = game.rounds || progress || rounds.length < (findItem(room, item)?.rounds ?? 0)
  return withResult(evening, {
    ...{ id: open?.id ?? match.id, game: game.id, item, weight: open?.weight ?? 1, rounds },
    ranked: [...new Set([...heats.ranked, ...standings.flat()])],
    feats: addFeats(open?.feats ?? {}, game.feats?.(state) ?? {}),
    openTo: goesOn ? game.id : null,
    ...(progress && { progress }),
  })
}

/** The match has had the rounds that the programme gave it. */
export function hasHadItsRounds(
  room: Room,
  game: Game,
  item: number | null,
  state: unknown,
): boolean {
  const rounds = findItem(room, item)?.rounds
  return Boolean(rounds && game.decided && game.decided(state) >= rounds)
}

/** After a match has been entered: its item is played, unless it decided nothing or has heats left. */
export function tickOff(room: Room, game: Game, { item, state }: MatchState): void {
  const { evening, programme } = room.state
  if (!programme) return
  const memory = game.memory && { [game.id]: game.memory(state) }
  update(room, { programme: { ...programme, memory: { ...programme.memory, ...memory } } })
  const last = evening.results.at(-1)
  const isPlayed = game.decided ? game.decided(state) > 0 : last?.item === item && !last.openTo
  if (item === null || !isPlayed) return
  update(room, { evening: closeLast(evening) })
  updateItem(room, item, { status: 'played' })
}

/** A match is beginning, so any other that was open is over. */
export function closeOthers(room: Room, game: string, item: number | null): void {
  const { evening } = room.state
  const last = evening.results.at(-1)
  const isOver = last?.openTo && !openResult(evening, game, item)
  const left = isOver ? findItem(room, last.item) : undefined
  if (left && left.id !== item) updateItem(room, left.id, { status: 'played' })
  update(room, {
    evening: { ...(isOver ? closeLast(evening) : evening), before: eveningPoints(evening) },
  })
}
