import { expect } from 'vitest'
import type { Who } from '../../../src/engine/game'
import type { Player } from '../../../src/engine/player'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import type { Result } from '../../../src/games/spyfall/rules/shapes'
import { spiesOf, type Circle, type State } from '../../../src/games/spyfall/rules/state'
import { startMatch, TABLE } from '../../support/rules'

export interface Deal {
  players?: number | Player[]
  settings?: object
  seed?: number
}

const flattened = new WeakMap<State, State & Circle>()

function flat(state: State) {
  if (!flattened.has(state)) flattened.set(state, { ...state, ...state.circles[0] })
  return flattened.get(state)!
}

/** A match at its first role reveal. Actions name the current round, turn and vote unless told. */
export function dealt({ players = 5, settings, seed }: Deal = {}) {
  const match = startMatch(spyfall, { players, settings, seed })
  const game = {
    match,
    /** The match, with its first circle's fields beside its own. */
    get state() {
      return flat(match.state)
    },
    plant(secrets: Partial<Circle['secrets']>) {
      const [first, ...rest] = match.state.circles
      const circles = [{ ...first, secrets: { ...first.secrets, ...secrets } }, ...rest] as const
      match.state = { ...match.state, circles }
    },
    get phase() {
      return game.state.phase
    },
    get seats() {
      return game.state.round.players
    },
    get spies() {
      return spiesOf(game.state)
    },
    get spy() {
      return game.spies[0]!
    },
    get others() {
      return game.seats.filter((seat) => !game.spies.includes(seat))
    },
    get asker() {
      return game.state.turn!.asker
    },
    get place() {
      return game.state.secrets.place
    },
    get wrongPlace() {
      return (game.place + 1) % match.state.places.length
    },
    get result() {
      expect(game.phase.is).toBe('result')
      return game.phase as Result
    },
    act(who: string | Who, type: string, fields: object = {}) {
      const { round, turn, votes } = game.state
      const current = { round: round.number, turn: turn?.number ?? 0, votes, vote: votes }
      return match.act(who, { type, ...current, ...fields })
    },
    /** An action that must be accepted. */
    do(who: string | Who, type: string, fields: object = {}) {
      expect(game.act(who, type, fields)).toBeNull()
    },
    after: (seat: string) => game.seats[(game.seats.indexOf(seat) + 1) % game.seats.length]!,
    /** Everyone votes for the suspect, who abstains. */
    accuse(suspect: string) {
      game.do(game.seats[0]!, 'callVote')
      for (const seat of game.seats)
        game.do(seat, 'vote', { for: seat === suspect ? null : suspect })
    },
    nextRound(without: string[] = []) {
      if (game.phase.is !== 'result') game.do(TABLE, 'endRound')
      game.do(TABLE, 'nextRound', { without })
    },
  }
  return game
}

export type Game = ReturnType<typeof dealt>

/** A match whose questions have just begun. */
export function asking(deal: Deal = {}) {
  const game = dealt(deal)
  for (const seat of game.seats) game.do(seat, 'ready')
  return game
}

export function places(count: number, roles: string[] = ['Cook', 'Guard']) {
  return Array.from({ length: count }, (_, index) => ({ name: `Place ${index + 1}`, roles }))
}
