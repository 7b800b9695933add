import { expect, test } from 'vitest'
import { joust } from '../../../../src/games/joust/rules/game'
import { ROUND_MODE_IDS } from '../../../../src/games/joust/rules/ids'
import { MODES } from '../../../../src/games/joust/rules/modes/list'
import { startMatch, TABLE } from '../../../support/rules'
import { arena } from '../arena'

const ticked = (...ids: string[]) => ({
  gameMode: 'shuffle' as const,
  modesLeftOut: ROUND_MODE_IDS.filter((id) => !ids.includes(id)),
})

function playOut(game) {
  const modes = []
  for (;;) {
    modes.push(game.match.state.mode)
    game.finish({ s1: 6, s2: 3 })
    if (joust.finished(game.match.state)) return modes
    game.begin()
  }
}

test('each round is another mode that the group is large enough for, until all are used', () => {
  const modes = playOut(
    arena({ gameMode: 'shuffle', players: 2, roundCount: 8, roundDuration: 30 }),
  )
  for (const lap of [modes.slice(0, 4), modes.slice(4)]) {
    expect([...lap].sort()).toEqual(['classic', 'death-count', 'duels', 'roles'])
  }
  expect(modes[3]).not.toBe(modes[4])
})

test('teams last one round, and each player’s points decide', () => {
  const game = arena({ ...ticked('king', 'classic'), players: 20, teams: 2, roundCount: 3 })
  const first = game.where(({ team }) => team === 0)
  game.finish()
  game.begin()
  expect(game.where(({ team }) => team === 0)).not.toEqual(first)
  playOut(game)
  const { totalPoints } = game.match.state
  const best = game.seats.filter(
    (seat) => totalPoints[seat] === Math.max(...Object.values(totalPoints)),
  )
  expect([game.board().teams, joust.standings(game.match.state)[0]]).toEqual([[], best])
})

test('Domination is drawn only once there is a base', () => {
  const game = arena({ ...ticked('domination', 'classic'), players: 4, roundCount: 3 })
  game.finish()
  expect(game.match.state.mode).toBe('classic')
  game.addBase(TABLE)
  game.begin()
  game.finish()
  expect(game.match.state.mode).toBe('domination')
})

test('whoever steers can have another drawn, once for each tap, and all get ready again', () => {
  const match = startMatch(joust, { players: 4, settings: ticked('king', 'werewolf') })
  const [before, draw] = [match.state.mode, { type: 'drawMode', round: 1, drawn: 1 }]
  match.act('s1', { type: 'ready', round: 1 })
  const answers = ['s1', TABLE, TABLE].map((who) => match.act(who, draw))
  expect(answers).toEqual(['not-steering', null, 'stale'])
  expect(match.state.mode).not.toBe(before)
  expect(match.view(TABLE).entrants[0].status).toBe('waiting')
})

test.each(ROUND_MODE_IDS.filter((id) => MODES[id].minPlayers > 2))(
  '%s does not start, or begin, with one too few',
  (gameMode) => {
    const players = MODES[gameMode].minPlayers
    for (const settings of [{ gameMode }, ticked(gameMode)]) {
      expect(() => startMatch(joust, { players: players - 1, settings })).toThrow(
        'too-few-for-mode',
      )
    }
    const match = startMatch(joust, { players, settings: { gameMode } })
    for (const { id } of match.players.slice(1)) match.act(id, { type: 'ready', round: 1 })
    expect(match.act(TABLE, { type: 'begin', round: 1 })).toBe('too-few-ready')
  },
)
