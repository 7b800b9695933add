import { digest } from '../digest'
import type { ItemView, LedgerView, ProgrammeView } from '../eveningShapes'
import type { Scores } from '../game'
import { eveningPoints, openResult, pointsOf, type Evening, type Result } from './evening'
import { finaleOf } from './finale'
import { eveningSoFar, guarded } from './match'
import { chosenGame, type Choice, type Item, type Member, type Room } from './state'

const MAX_RULINGS_SHOWN = 5
const ID_LENGTH = 16

interface Shown {
  /** The points of those whom the room can still name. */
  readonly evening: Scores
  readonly ledger: LedgerView
}

export const NO_LEDGER: LedgerView = {
  ...{ id: '', matches: [], playing: null, byHand: {} },
  ...{ before: {}, rulings: [], finale: null },
}

const known = new WeakMap<Evening, { members: readonly Member[]; rounds: unknown; shown: Shown }>()

/** It is the same object until the evening or the members change, or a round ends. */
export function eveningShown(room: Room): Shown {
  const { evening, members, match } = room.state
  const game = chosenGame(room)
  const rounds = guarded(room, null, () => {
    return match && (game?.rounds?.(match.state).length ?? game?.progress?.(match.state).rounds)
  })
  let last = known.get(evening)
  if (last?.members !== members || last.rounds !== rounds) {
    known.set(evening, (last = { members, rounds, shown: build(room) }))
  }
  return last.shown
}

function build(room: Room): Shown {
  const { evening, members, pact } = room.state
  const ids = new Set(members.map(({ id }) => id))
  const named = (scores: Scores): Scores =>
    Object.fromEntries(Object.entries(scores).filter(([seat]) => ids.has(seat)))
  const totals = named(eveningPoints(evening))
  const latest = eveningSoFar(room).results.at(-1)
  const listed = (result: Result): LedgerView['matches'][number] => {
    const { id, game, weight } = result
    return { id, game, weight, points: named(pointsOf(result)) }
  }
  const ledger: LedgerView = {
    id: digest(pact, 'evening', String(evening.number)).slice(0, ID_LENGTH),
    matches: evening.results.map(listed),
    playing: latest && latest !== evening.results.at(-1) ? listed(latest) : null,
    byHand: named(evening.byHand),
    before: named(evening.before),
    rulings: evening.rulings.slice(-MAX_RULINGS_SHOWN),
    finale: evening.over ? finaleOf(evening, totals, room.games) : null,
  }
  return { evening: totals, ledger }
}

export function programmeShown(
  { state: { programme, match, evening } }: Room,
  setupOf: (choice: Choice) => unknown,
): ProgrammeView | null {
  const shown = ({ id, choice, rounds, status }: Item): ItemView => ({
    ...{ id, game: choice.game, setup: setupOf(choice), rounds },
    done: openResult(evening, choice.game, id)?.rounds.length ?? 0,
    status: match?.item === id && !match.counted ? 'playing' : status,
  })
  return programme && { name: programme.name, items: programme.items.map(shown) }
}
