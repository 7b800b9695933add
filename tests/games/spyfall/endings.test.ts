import { describe, expect, test } from 'vitest'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import { TABLE } from '../../support/rules'
import { asking, type Game } from './round'

const ROUND_MS = 480_000

/** Opens a vote in which only these ballots are cast, and has the host close it. */
function partVote(game: Game, ballots: [string, string | null][], caller = 's1') {
  game.do(caller, 'callVote')
  for (const [voter, choice] of ballots) game.do(voter, 'vote', { for: choice })
  game.do(TABLE, 'closeVote')
}

function pointsOf(game: Game, seats: readonly string[]) {
  return seats.map((seat) => game.result.points[seat])
}

describe('a vote', () => {
  test('two calls at once open one vote, and a late call opens no second', () => {
    const game = asking()
    game.do('s2', 'callVote', { votes: 0 })
    expect(game.act('s3', 'callVote', { votes: 0 })).toBe('stale')
    expect(game.match.view(TABLE).phase).toMatchObject({ is: 'vote', caller: 's2' })
    game.do(TABLE, 'closeVote')
    expect(game.act('s3', 'callVote', { votes: 0 })).toBe('stale')
  })

  test('each votes once, for another player or for nobody', () => {
    const game = asking()
    game.do('s1', 'callVote')
    expect(game.act('s1', 'vote', { for: 's1' })).toBe('not-another-player')
    expect(game.act('s1', 'vote', { for: 's9' })).toBe('not-another-player')
    expect(game.act(TABLE, 'vote', { for: 's2' })).toBe('not-in-round')
    game.do('s1', 'vote', { for: 's2' })
    expect(game.act('s1', 'vote', { for: 's2' })).toBe('stale')
    expect(game.act('s1', 'vote', { for: 's3' })).toBe('already-voted')
    game.do('s2', 'vote', { for: null })
    expect(game.match.view('s1').ballot).toBe('s2')
    expect(game.match.view('s3')).toMatchObject({ phase: { voted: ['s1', 's2'] }, ballot: null })
  })

  test('votes sent from the same view all count, in any order', () => {
    const game = asking({ players: 12 })
    game.do('s1', 'callVote')
    const ballot = { vote: game.match.view(TABLE).votes, for: game.spy }
    for (const seat of game.others.toReversed()) game.do(seat, 'vote', ballot)
    game.do(game.spy, 'vote', { for: null })
    expect(game.state.tally!.counts[game.spy]).toBe(11)
  })

  test('a ballot or a close meant for an earlier vote does nothing to the next', () => {
    const game = asking()
    partVote(game, [])
    game.do('s2', 'callVote')
    expect(game.act('s3', 'vote', { vote: 1, for: 's1' })).toBe('stale')
    expect(game.act(TABLE, 'closeVote', { vote: 1 })).toBe('stale')
    expect(game.act('s2', 'closeVote')).toBe('not-steering')
  })

  test.each([
    [3, 1, 'questions'],
    [3, 2, 'result'],
    [6, 3, 'questions'],
    [6, 4, 'result'],
  ])('of %i players, %i votes for the spy lead to the %s', (players, votes, phase) => {
    const game = asking({ players })
    partVote(
      game,
      game.others.slice(0, votes).map((seat) => [seat, game.spy]),
    )
    expect(game.phase.is).toBe(phase)
    expect(game.match.view(TABLE).tally!.counts[game.spy]).toBe(votes)
  })

  test('with no majority the same turn goes on, and the clock has kept running', () => {
    const game = asking({ settings: { questions: 'typed' } })
    game.do(game.asker, 'ask', { to: game.after(game.asker), text: 'Well?' })
    const { turn } = game.state
    game.do('s1', 'callVote')
    expect(game.act(turn!.question!.to, 'answer', { text: 'Fine' })).toBe('stale')
    game.match.tick(10_000)
    for (const seat of game.seats) game.do(seat, 'vote', { for: game.after(seat) })
    expect(game.phase).toEqual({ is: 'questions', endsAt: ROUND_MS })
    expect(game.state.turn).toBe(turn)
  })

  test('the caller of a failed vote waits 60 s from its close, and nobody else does', () => {
    const game = asking()
    game.do('s1', 'callVote')
    game.match.tick(20_000)
    game.do(TABLE, 'closeVote')
    partVote(game, [], 's2')
    game.match.tick(59_999)
    expect(game.act('s1', 'callVote')).toBe('call-too-soon')
    game.match.tick(1)
    game.do('s1', 'callVote')
  })

  test('a vote outlasts the clock, and no majority then leads to the guess', () => {
    const game = asking()
    game.do('s1', 'callVote')
    game.match.tick(ROUND_MS * 2)
    expect(game.phase.is).toBe('vote')
    expect(game.match.cues).toEqual([{ audience: 'all', cue: { type: 'time-up' } }])
    game.do(TABLE, 'closeVote')
    expect(game.phase).toEqual({ is: 'guess', reason: 'time-up', endsAt: ROUND_MS * 2 + 60_000 })
  })

  test('a vote that outlasts the clock can still catch the spy', () => {
    const game = asking()
    game.do('s1', 'callVote')
    game.match.tick(ROUND_MS)
    for (const seat of game.others) game.do(seat, 'vote', { for: game.spy })
    game.do(TABLE, 'closeVote')
    expect(game.result.ending).toBe('caught')
  })

  test('time added after zero, during a vote, is there in full for the questions', () => {
    const game = asking()
    game.do('s1', 'callVote')
    game.match.tick(ROUND_MS + 45_000)
    game.do(TABLE, 'addTime', { seconds: 30 })
    game.do(TABLE, 'closeVote')
    expect(game.phase).toEqual({ is: 'questions', endsAt: game.match.now + 30_000 })
  })
})

describe('the guess', () => {
  test('a right guess after a wrong accusation wins the spy a point for each player', () => {
    const game = asking()
    game.accuse(game.others[0]!)
    expect(game.phase).toMatchObject({ is: 'guess', reason: 'wrong-accusation' })
    expect(game.act(game.others[0]!, 'guess', { place: game.place })).toBe('not-the-spy')
    expect(game.act(game.spy, 'guess', { place: 50 })).toBe('no-such-location')
    game.do(game.spy, 'guess', { place: game.place })
    expect(game.result).toMatchObject({ ending: 'right-guess', cards: game.state.secrets.cards })
    expect(pointsOf(game, [game.spy, ...game.others])).toEqual([5, 0, 0, 0, 0])
  })

  test('a wrong guess wins for the others', () => {
    const game = asking()
    expect(game.act(game.spy, 'guess', { place: game.place })).toBe('stale')
    game.match.tick(ROUND_MS)
    game.do(game.spy, 'guess', { place: game.wrongPlace })
    expect(game.result).toMatchObject({
      ending: 'wrong-guess',
      guesses: { [game.spy]: game.wrongPlace },
    })
    expect(pointsOf(game, [game.spy, ...game.others])).toEqual([0, 1, 1, 1, 1])
  })

  test('no guess within 60 s wins for the others', () => {
    const game = asking()
    game.match.tick(ROUND_MS + 59_999)
    expect(game.phase.is).toBe('guess')
    game.match.tick(1)
    expect(game.result.ending).toBe('no-guess')
    expect(game.act(game.spy, 'guess', { place: game.place })).toBe('stale')
  })

  test('the host can stop waiting for it', () => {
    const game = asking()
    expect(game.act(TABLE, 'closeGuess')).toBe('stale')
    game.match.tick(ROUND_MS)
    game.do(TABLE, 'closeGuess')
    expect(game.result.ending).toBe('no-guess')
  })
})

describe('the score', () => {
  test('only the round’s last vote earns the extra point', () => {
    const game = asking()
    const [a, b] = game.others as [string, string]
    partVote(game, [[a, game.spy]], 's1')
    partVote(game, [[b, game.spy]], 's2')
    game.match.tick(ROUND_MS + 60_000)
    expect(pointsOf(game, game.others)).toEqual([1, 2, 1, 1])
  })

  test('points add up over rounds, and rank the match', () => {
    const game = asking({ players: 3 })
    expect(spyfall.standings(game.state)).toEqual([])
    const expected: Record<string, number> = { s1: 0, s2: 0, s3: 0 }
    for (let round = 0; round < 4; round++) {
      game.accuse(game.spy)
      for (const seat of game.others) expected[seat]! += 2
      if (round === 0) expect(spyfall.standings(game.state)).toEqual([game.others, [game.spy]])
      game.nextRound()
      game.do(TABLE, 'begin')
    }
    expect(game.state.scores).toEqual(expected)
  })

  test('with the score off, a round has a winner but no points', () => {
    const game = asking({ settings: { keepScore: false } })
    game.accuse(game.spy)
    expect(game.result.ending).toBe('caught')
    expect(game.state.scores).toEqual({})
    expect(spyfall.standings(game.state)).toEqual([])
  })

  test('a round that the host ends is not scored', () => {
    const game = asking()
    game.do(TABLE, 'endRound')
    expect(game.result.ending).toBe('ended-by-host')
    expect(game.state.scores).toEqual({})
  })
})

describe('two spies', () => {
  const two = () => asking({ players: 7, settings: { spies: 2 } })

  test('catching either is enough, and a vote for either earns the extra point', () => {
    const game = two()
    const [first, second] = game.spies as [string, string]
    partVote(
      game,
      game.others.map((seat, index) => [seat, index === 0 ? first : second]),
    )
    expect(game.result.ending).toBe('caught')
    expect(pointsOf(game, [...game.spies, ...game.others])).toEqual([0, 0, 2, 2, 2, 2, 2])
  })

  test.each([
    [true, false, 7],
    [false, true, 7],
    [false, false, 0],
  ])('each guesses once (right: %s, %s), and both get %i', (firstRight, secondRight, points) => {
    const game = two()
    const [first, second] = game.spies as [string, string]
    game.match.tick(ROUND_MS)
    const before = [game.match.view(second), game.match.view(TABLE)]
    game.do(first, 'guess', { place: firstRight ? game.place : game.wrongPlace })
    expect([game.match.view(second), game.match.view(TABLE)]).toEqual(before)
    expect(game.act(first, 'guess', { place: game.place })).toBe('stale')
    game.do(second, 'guess', { place: secondRight ? game.place : game.wrongPlace })
    expect(pointsOf(game, game.spies)).toEqual([points, points])
  })

  test('one right guess wins even if the other spy makes none', () => {
    const game = two()
    game.match.tick(ROUND_MS)
    game.do(game.spy, 'guess', { place: game.place })
    game.match.tick(60_000)
    expect(game.result.ending).toBe('right-guess')
  })
})

describe('house rules', () => {
  test('wrong accusation loses: the spy wins at once, for the usual points', () => {
    const game = asking({ settings: { wrongAccusationLoses: true } })
    game.accuse(game.others[0]!)
    expect(game.result.ending).toBe('wrong-accusation')
    expect(pointsOf(game, [game.spy])).toEqual([5])
  })

  test('early guess: anyone may confirm, but only a spy’s confirmation does anything', () => {
    const game = asking({ settings: { earlyGuess: true } })
    const before = game.state
    game.do(game.others[0]!, 'guessEarly')
    expect(game.state).toBe(before)
    game.do(game.spy, 'guessEarly')
    expect(game.phase).toEqual({ is: 'guess', reason: 'early-guess', endsAt: 60_000 })
  })

  test('early guess is no way out of a vote, and is off unless chosen', () => {
    const game = asking({ settings: { earlyGuess: true } })
    game.do('s1', 'callVote')
    expect(game.act(game.spy, 'guessEarly')).toBe('stale')
    const plain = asking()
    expect(plain.act(plain.spy, 'guessEarly')).toBe('rule-off')
  })

  test.each([
    [true, [5, 0, 0, 0, 0]],
    [false, [0, 2, 2, 2, 2]],
  ])('last chance: a caught spy guesses (right: %s)', (right, points) => {
    const game = asking({ settings: { lastChance: true } })
    game.accuse(game.spy)
    expect(game.phase).toMatchObject({ is: 'guess', reason: 'last-chance' })
    game.do(game.spy, 'guess', { place: right ? game.place : game.wrongPlace })
    expect(pointsOf(game, [game.spy, ...game.others])).toEqual(points)
  })
})

test.each([true, false])('at a last chance only the caught spy guesses (right: %s)', (right) => {
  const game = asking({ players: 7, settings: { spies: 2, lastChance: true } })
  const [caught, free] = game.spies
  game.accuse(caught!)
  expect(game.act(free!, 'guess', { place: game.place })).toBe('not-the-spy')
  game.do(caught!, 'guess', { place: right ? game.place : game.wrongPlace })
  expect(game.result.ending).toBe(right ? 'right-guess' : 'wrong-guess')
})
