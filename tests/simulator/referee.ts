import assert from 'node:assert/strict'
import { Refusal, type Game, type Scores } from '../../src/engine/game'
import { diff } from '../../src/engine/patch'
import { seededRandom } from '../support/random'
import { deepFreeze, TABLE } from '../support/rules'
import type { GameModel } from './model'

export interface MatchResult {
  readonly game: Game
  readonly rounds: readonly Scores[]
  readonly ranked: readonly string[]
}

export interface Books {
  /** How many actions the frame in hand may still cause. */
  actionsOwed: number
  actionsTaken: number
  /** Whether the frame in hand is from the host or the remote. */
  senderSteers: boolean
  onAction(): void
  onResult(result: MatchResult): void
}

/** The model's game, with each of its steps and views judged as the room calls for them. */
export function refereed(model: GameModel, books: Books): Game {
  const { game } = model
  const random = seededRandom(0)

  function judged(before: unknown, after: unknown, settings: unknown) {
    if (after instanceof Refusal) return after
    model.checkStep(before, after, settings)
    return deepFreeze(after)
  }

  return {
    ...game,
    start: (...given) => deepFreeze(game.start(...given)),
    act(state, who, action, context) {
      assert.ok(books.actionsOwed-- > 0, 'an action counted twice')
      assert.equal(who.steers, books.senderSteers, 'the rules were misled about who steers')
      books.onAction()
      const after = game.act(state, who, action, context)
      if (after instanceof Refusal) return after
      const hostMove = model.hostMove(game.view(state, TABLE, context.settings), TABLE)
      assert.ok(who.steers || diff(hostMove, action) !== undefined, 'a guest took the host’s move')
      books.actionsTaken++
      model.checkAction(state, after, who, action)
      return judged(state, after, context.settings)
    },
    advance: (state, context) => judged(state, game.advance(state, context), context.settings),
    presence: (state, seat, change, context) =>
      judged(state, game.presence(state, seat, change, context), context.settings),
    merge(state, from, into, context) {
      const after = game.merge?.(state, from, into, context) ?? state
      model.checkMerge?.(state, after, from, into)
      return deepFreeze(after)
    },
    view(state, who, settings) {
      const view = game.view(state, who, settings)
      const twinView = game.view(model.twin(state, who, settings, random), who, settings)
      assert.ok(
        diff(view, twinView) === undefined,
        `a secret leaked to ${who.seat ?? 'the public'}`,
      )
      return view
    },
    standings(state) {
      const standings = game.standings(state)
      const places = standings.flatMap((tied, at) =>
        tied.map((seat) => [seat, standings.length - at]),
      )
      const rounds = game.rounds?.(state) ?? [Object.fromEntries(places)]
      books.onResult({ game, rounds, ranked: standings.flat() })
      return standings
    },
  }
}
