import type { Player } from '../../../src/engine/player'
import { COUNTDOWN_MS } from '../../../src/games/kit/rules/ready'
import { typing } from '../../../src/games/typing/rules/game'
import type { Dictionaries, ModeId } from '../../../src/games/typing/rules/settings'
import { startMatch } from '../../support/rules'
import { DICTIONARIES } from './dictionaries'

interface Options {
  amount?: number
  players?: number | Player[]
  seed?: number
  dictionaries?: Dictionaries
  /** Other settings. */
  more?: object
}

/** A race at the moment when it is dealt. Its players type at the room's time unless told. */
export function dealRace(mode: ModeId, options: Options = {}) {
  const { amount, players = 1, seed, dictionaries = DICTIONARIES } = options
  const settings = { mode, amounts: { [mode]: amount }, dictionaries, ...options.more }
  const match = startMatch(typing, { players, settings, seed, now: 10_000 })
  const own = (seat = 's1') => match.view(seat).own!
  const board = (seat = 's1') => own(seat).board
  const left = (seat = 's1') => board(seat).left.map((index) => own(seat).course.words[index]!)
  const send = (keys: Iterable<string>, seat = 's1', at = match.now) =>
    match.act(seat, {
      type: 'keys',
      after: own(seat).keys,
      strokes: [...keys].map((key) => [key, at]),
    })
  const remove = (count: number, seat = 's1') => {
    for (let done = 0; done < count; done++) send(`${left(seat)[0]} `, seat)
  }
  return Object.assign(match, { own, board, left, send, remove })
}

/** A race at the moment when its countdown ends. */
export function startRace(mode: ModeId, options: Options = {}) {
  const race = dealRace(mode, options)
  for (const { id } of race.players) race.act(id, { type: 'ready' })
  race.tick(COUNTDOWN_MS)
  return race
}

/** The settings for a list of one's own. */
export function ownList(entries: string[], kind = 'words') {
  return { list: 'ours', own: { list: { name: 'Ours', kind, entries } } }
}
