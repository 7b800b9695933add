import { expect, test } from 'vitest'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import { TABLE } from '../../support/rules'
import { asking, dealt } from './round'

test('a dropped player keeps their card, even a spy', () => {
  const game = asking()
  const before = game.state
  game.match.presence(game.spy, 'dropped')
  game.match.presence(game.spy, 'returned')
  expect(game.state).toBe(before)
})

test('the reveal does not wait for a player who is gone, nor count them as ready', () => {
  const game = dealt()
  const [early, last] = game.others as [string, string]
  game.do(early, 'ready')
  game.match.presence(early, 'left')
  expect(game.phase).toEqual({ is: 'reveal', ready: [] })
  for (const seat of game.seats) if (seat !== last) game.do(seat, 'ready')
  game.match.presence(last, 'left')
  expect(game.phase.is).toBe('questions')
  expect(game.seats).toContain(game.asker)
})

test('the turn moves on from a player who is gone, and nobody can ask them', () => {
  const game = asking()
  const gone = game.others.find((seat) => seat !== game.asker)!
  const next = game.after(gone)
  game.do(game.asker, 'ask', { to: gone })
  game.match.presence(gone, 'left')
  expect(game.asker).toBe(next)
  expect(game.act(next, 'ask', { to: gone })).toBe('not-another-player')
})

test('a typed question does not wait for an answer from a player who is gone', () => {
  const game = asking({ settings: { questions: 'typed' } })
  const gone = game.others.find((seat) => seat !== game.asker)!
  game.do(game.asker, 'ask', { to: gone, text: 'Well?' })
  game.match.presence(gone, 'left')
  expect(game.state.turn!.question).toBeNull()
  expect(game.seats).toContain(game.asker)
})

test('votes by or for a player who is gone no longer count', () => {
  const game = asking()
  const [gone, a, b] = game.others as [string, string, string]
  game.do(a, 'callVote')
  game.do(gone, 'vote', { for: game.spy })
  game.do(a, 'vote', { for: game.spy })
  game.do(b, 'vote', { for: gone })
  game.match.presence(gone, 'left')
  expect(game.phase).toMatchObject({ voted: [a, b] })
  game.do(TABLE, 'closeVote')
  expect(game.state.tally!.counts).toEqual(
    Object.fromEntries(game.seats.map((seat) => [seat, seat === game.spy ? 1 : 0])),
  )
})

test('a vote closes when its last voter goes, and the majority is of those who remain', () => {
  const game = asking({ players: 4 })
  const [gone, a, b] = game.others as [string, string, string]
  game.do(a, 'callVote')
  for (const seat of [a, b]) game.do(seat, 'vote', { for: game.spy })
  game.do(game.spy, 'vote', { for: a })
  game.match.presence(gone, 'left')
  expect(game.result.ending).toBe('caught')
  expect(game.state.scores).toEqual({ [a]: 2, [b]: 2, [game.spy]: 0 })
})

test.each(['reveal', 'questions', 'vote', 'guess'])(
  'a spy who goes during the %s ends the round unscored',
  (phase) => {
    const game = phase === 'reveal' ? dealt() : asking()
    if (phase === 'vote') game.do('s1', 'callVote')
    if (phase === 'guess') game.accuse(game.others[0]!)
    game.match.presence(game.spy, 'left')
    expect(game.result).toMatchObject({ ending: 'spy-left', place: game.place })
    expect(game.state.scores).toEqual({})
  },
)

test('a round goes on with three players, and ends unscored with two', () => {
  const game = asking({ players: 4 })
  game.match.presence(game.others[0]!, 'left')
  expect(game.phase.is).toBe('questions')
  game.match.presence(game.others[0]!, 'left')
  expect(game.result.ending).toBe('too-few')
  expect(game.state.scores).toEqual({})
})

test('leaving after the result changes neither it nor the scores', () => {
  const game = asking()
  game.accuse(game.spy)
  const before = game.state
  game.match.presence(game.spy, 'left')
  expect(game.state).toBe(before)
})

test('a seat is dealt in unless it left or came late, and knows a secret until the result', () => {
  const game = dealt()
  const playing = (seat: string) => spyfall.isDealtIn(game.state, seat)
  const [dropped, gone] = game.others
  game.match.presence(dropped, 'dropped')
  game.match.presence(gone, 'left')
  game.match.presence('s6', 'joined')
  expect([game.spy, dropped, gone, 's6'].map(playing)).toEqual([true, true, false, false])
  const knows = (seat: string) => spyfall.knowsSecret!(game.state, seat)
  expect([game.spy, gone, 's6'].map(knows)).toEqual([true, true, false])
  game.do(TABLE, 'endRound')
  expect(game.seats.some(knows)).toBe(false)
  game.nextRound([dropped])
  expect([dropped, 's6'].map(playing)).toEqual([false, true])
})
