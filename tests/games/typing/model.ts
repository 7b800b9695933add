import assert from 'node:assert/strict'
import { pick, randomIndex, type Random } from '../../../src/engine/random'
import type { Action, Stroke } from '../../../src/games/typing/rules/actions'
import { press } from '../../../src/games/typing/rules/board'
import { typing } from '../../../src/games/typing/rules/game'
import { BACKSPACE, CHECK, RETRACT } from '../../../src/games/typing/rules/keys'
import { isOver, type Race } from '../../../src/games/typing/rules/race'
import { MODE_IDS, type Settings } from '../../../src/games/typing/rules/settings'
import { shapes, type OwnRun, type TypingView } from '../../../src/games/typing/rules/shapes'
import { nextKey } from '../../../src/games/typing/rules/nextKey'
import type { GameModel } from '../../simulator/model'
import { dictionariesOf } from './dictionaries'

const STRAY_KEYS = ['z', 'Q', '7', ' ', 'é', BACKSPACE, RETRACT, CHECK]

function batch(own: OwnRun, startsAt: number, now: number, random: Random): Action {
  let { board } = own
  const strokes = Array.from({ length: 1 + randomIndex(random, 40) }, (): Stroke => {
    const key = random() < 0.1 ? pick(random, STRAY_KEYS) : nextKey(own.course, board)
    const at = random() < 0.05 ? now + randomIndex(random, 10_000) - 5000 : now
    board = press(own.course, board, key, Math.min(at, now) - startsAt)
    return [key, at]
  })
  return { type: 'keys', after: own.keys, strokes }
}

export const model: GameModel<Settings, Race, Action, TypingView> = {
  game: typing,
  shapes,

  settings: (random) => ({
    mode: pick(random, MODE_IDS),
    amounts: { countdown: 30, speedRun: 10, rhythm: pick(random, [2000, 4000]) },
    dictionaries: dictionariesOf(pick(random, [0, 30]), 50, 20),
    language: pick(random, ['en', 'de']),
    ignoreAccents: random() < 0.5,
  }),

  move(view, who, now, random) {
    if (view.phase === 'over') return null
    if (who.steers && random() < 0.02) return model.hostMove(view, who)
    if (who.seat === null || !view.lanes[who.seat]) return null
    if (view.startsAt === null) return { type: 'ready' }
    return view.own && !view.own.board.end ? batch(view.own, view.startsAt, now, random) : null
  },

  hostMove(view) {
    if (view.phase === 'over') return null
    return { type: view.phase === 'ready' ? 'startNow' : 'finishNow' }
  },

  ended: isOver,

  // A race has no secret but how the others are typing, key by key.
  twin(race, who, _settings, random) {
    const racers = Object.entries(race.racers).map(([seat, racer]) => {
      const tally = { ...racer.board.tally, errors: [randomIndex(random, 9)] }
      return [seat, seat === who.seat ? racer : { ...racer, board: { ...racer.board, tally } }]
    })
    return { ...race, racers: Object.fromEntries(racers) }
  },

  checkCue() {
    assert.fail('Typing sends no cues')
  },

  checkAction(before, after, who, action) {
    if (action.type === 'startNow') assert.notEqual(after.startsAt, null)
    if (action.type === 'finishNow') assert.ok(isOver(after))
    if (action.type === 'ready') assert.ok(after.racers[who.seat!]!.ready)
    if (action.type !== 'keys') return
    const [was, is] = [before.racers[who.seat!]!, after.racers[who.seat!]!]
    assert.equal(is.keys, action.after + action.strokes.length)
    assert.ok(is.board.tally.total - was.board.tally.total <= is.keys - was.keys)
  },

  checkStep(before, after) {
    const { words, mode } = after.course
    assert.deepEqual(words.slice(0, before.course.words.length), before.course.words)
    if (mode !== 'sentence') assert.equal(new Set(words).size, words.length)
    for (const [seat, { board }] of Object.entries(after.racers)) {
      const was = before.racers[seat]!.board
      if (was.end) assert.deepEqual(board, was)
      const removed = words.slice(0, board.dealt).filter((_, index) => !board.left.includes(index))
      assert.equal(board.tally.words, removed.length)
      assert.equal(board.tally.letters, removed.join('').length)
      assert.ok(board.tally.valid <= board.tally.correct)
      assert.ok(board.tally.correct <= board.tally.total)
      assert.ok(board.keyAt >= was.keyAt)
    }
  },
}
