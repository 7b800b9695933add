import { describe, expect, test } from 'vitest'
import { joust } from '../../../src/games/joust/rules/game'
import { verdictOf } from '../../../src/games/joust/ui/words'
import { startMatch, TABLE } from '../../support/rules'
import { arena, type Arena } from './arena'

const verdict = (game: Arena) => verdictOf(game.board(), (seat) => seat)
const teamPoints = (game: Arena) => game.board().teams.map(({ team, points }) => [team, points])

function playDeaths(game: Arena, deaths: number[]) {
  deaths.forEach((count, at) => {
    for (let death = 0; death < count; death++) {
      game.kill(`s${at + 1}`)
      game.run(5000)
    }
  })
  game.finish()
}

describe('the score', () => {
  test('two rounds won one against one beat one round won two against two', () => {
    const game = arena({ gameMode: 'classic', teams: 2 })
    game.finish({ s2: 17 })
    game.begin()
    game.finish({ s2: 17 })
    for (const seat of ['s3', 's4']) game.match.presence(seat, 'joined')
    game.begin()
    game.finish({ s1: 17, s3: 17 })
    expect([verdict(game), teamPoints(game)]).toEqual([
      'Hearts win!',
      [
        [0, 2],
        [1, 1],
      ],
    ])
    expect(joust.standings(game.match.state)).toEqual([
      ['s1', 's3'],
      ['s2', 's4'],
    ])
  })

  test('in Death Count nobody beats a team-mate, so one who never dies beats three', () => {
    const game = arena({
      players: 4,
      teams: 2,
      roundCount: 1,
      lineup: { s1: 0, s2: 0, s3: 0, s4: 1 },
    })
    playDeaths(game, [0, 1, 2, 0])
    expect([verdict(game), game.column('points')]).toEqual(['Spades win!', [0, 0, 0, 2]])
  })

  test('a team of one that is last standing wins alone', () => {
    const game = arena({ gameMode: 'classic', players: 5, teams: 3, roundCount: 1 })
    game.kill(['s1', 's4'])
    game.run(500)
    game.finish({ s2: 17, s5: 17 })
    expect([verdict(game), teamPoints(game)]).toEqual([
      'Diamonds win!',
      [
        [2, 2],
        [1, 1],
        [0, 0],
      ],
    ])
  })

  test('teams that have beaten as many go by their members’ points', () => {
    const game = arena({ players: 4, teams: 2, roundCount: 2 })
    playDeaths(game, [0, 1, 0, 1])
    game.begin()
    playDeaths(game, [1, 0, 0, 0])
    expect([verdict(game), teamPoints(game)]).toEqual([
      'Hearts win!',
      [
        [0, 1],
        [1, 1],
      ],
    ])
    expect(
      game
        .board()
        .rows.map(({ totalDeaths }) => totalDeaths)
        .sort(),
    ).toEqual([0, 1, 1, 1])
  })
})

describe('the deal', () => {
  function gathering(players: number, lineup = {}) {
    const match = startMatch(joust, { players, settings: { teams: 2, lineup } })
    const say = (type: string, ...seats: string[]) =>
      seats.forEach((seat) => match.act(seat, { type, round: 1 }))
    const teams = () => match.view(TABLE).cards?.map(({ team }) => team)
    return { match, say, teams }
  }

  test.each([{}, { s1: 0, s2: 1, s3: 0 }])(
    'is made again when a team’s only member watches: %j',
    (lineup) => {
      const { say, teams } = gathering(3, lineup)
      say('ready', 's1', 's3')
      say('watch', 's2')
      expect(teams()).toEqual([0, 1])
    },
  )

  test('is even among those who can play, but for those placed by hand', () => {
    for (const [lineup, expected] of [
      [{}, [0, 0, 1, 1]],
      [{ s1: 0, s3: 0, s5: 0 }, [0, 0, 0, 1]],
    ]) {
      const { say, teams } = gathering(6, lineup)
      say('watch', 's2', 's4')
      say('ready', 's1', 's3', 's5', 's6')
      expect(teams()).toEqual(expected)
    }
  })

  test('waits for the host’s word when a team is only away', () => {
    const { match, say, teams } = gathering(4)
    say('away', 's2', 's4')
    say('ready', 's1', 's3')
    expect(match.view(TABLE)).toMatchObject({ obstacle: 'one-team' })
    expect(match.act('s1', { type: 'dealTeams', round: 1 })).toBe('not-steering')
    match.act(TABLE, { type: 'dealTeams', round: 1 })
    expect(teams()).toEqual([0, 1])
  })
})
