import { describe, expect, test } from 'vitest'
import { byteLength } from '../../../src/engine/text'
import { MAX_HOST_FRAME_BYTES } from '../../../src/engine/limits'
import { SPECTATOR, TABLE } from '../../support/rules'
import { asking, dealt, type Game } from './round'

const typed = () => asking({ settings: { questions: 'typed' } })

function exchange(game: Game, text: string) {
  const to = game.after(game.asker)
  game.do(game.asker, 'ask', { to, text })
  game.do(to, 'answer', { text })
}

describe('the role reveal', () => {
  test('the clock starts when the last player is ready, however long that takes', () => {
    const game = dealt({ players: 3 })
    game.do('s1', 'ready')
    expect(game.act('s1', 'ready')).toBe('stale')
    game.do('s2', 'ready')
    game.match.tick(3_600_000)
    expect(game.match.view(TABLE).phase).toEqual({ is: 'reveal', ready: ['s1', 's2'] })
    game.do('s3', 'ready')
    expect(game.phase).toEqual({ is: 'questions', endsAt: 3_600_000 + 480_000 })
  })

  test('the host can begin without the others, and someone who is there asks first', () => {
    const game = dealt({ players: 3 })
    game.match.presence('s1', 'dropped')
    game.match.presence('s3', 'dropped')
    expect(game.act('s2', 'begin')).toBe('not-steering')
    game.do(TABLE, 'begin')
    expect(game.asker).toBe('s2')
  })
})

describe('spoken questions', () => {
  test('tapping whom you ask passes the turn, and they may ask you back', () => {
    const game = asking()
    const [first, second] = [game.asker, game.after(game.asker)]
    game.do(first, 'ask', { to: second })
    expect(game.state.turn).toEqual({ number: 2, asker: second, from: first, question: null })
    game.do(second, 'ask', { to: first })
    expect(game.asker).toBe(first)
  })

  test('only the asker asks, only another player, and once', () => {
    const game = asking()
    const [asker, other] = [game.asker, game.after(game.asker)]
    expect(game.act(other, 'ask', { to: asker })).toBe('not-your-turn')
    expect(game.act(SPECTATOR, 'ask', { to: asker })).toBe('not-in-round')
    expect(game.act(asker, 'ask', { to: asker })).toBe('not-another-player')
    expect(game.act(asker, 'ask', { to: 'constructor' })).toBe('not-another-player')
    game.do(asker, 'ask', { to: other })
    expect(game.act(asker, 'ask', { to: other, turn: 1 })).toBe('stale')
  })

  test('a turn changes nothing in a view but the turn', () => {
    const game = asking()
    const before = game.match.view('s1')
    game.do(game.asker, 'ask', { to: game.after(game.asker) })
    const after = game.match.view('s1')
    const keys = Object.keys(before) as (keyof typeof before)[]
    expect(keys.filter((key) => before[key] !== after[key])).toEqual(['turn'])
  })
})

describe('typed questions', () => {
  test('only the player asked can answer, and then asks next', () => {
    const game = typed()
    const [asker, asked] = [game.asker, game.after(game.asker)]
    expect(game.act(asked, 'answer', { text: 'Early' })).toBe('not-your-turn')
    game.do(asker, 'ask', { to: asked, text: '  Is it\n cold? ' })
    expect(game.act(asker, 'ask', { to: asked, text: 'Again?' })).toBe('stale')
    expect(game.act(asker, 'answer', { text: 'Yes' })).toBe('not-your-turn')
    game.do(asked, 'answer', { text: 'At night' })
    expect(game.asker).toBe(asked)
    expect(game.match.view(TABLE).log).toEqual([
      { turn: 1, asker, asked, question: 'Is it cold?', answer: 'At night' },
    ])
  })

  test.each([
    ['', 'line-blank'],
    [' \t\n', 'line-blank'],
    ['\u200b\u3164', 'line-blank'],
    ['a'.repeat(200), null],
    ['🙂'.repeat(200), null],
    ['e\u0301'.repeat(200), null],
    ['a'.repeat(201), 'line-too-long'],
    ['👩🏽‍🚒'.repeat(200), null],
    [`a${'\u0301'.repeat(1900)}`, 'line-too-heavy'],
  ])('a line is from 1 to 200 characters as a reader counts them (%#)', (text, refusal) => {
    const game = typed()
    const to = game.after(game.asker)
    expect(game.act(game.asker, 'ask', { to, text })).toBe(refusal)
    if (refusal) game.do(game.asker, 'ask', { to, text: 'Well?' })
    expect(game.act(to, 'answer', { text })).toBe(refusal)
  })

  test('the log keeps the last 30 exchanges', () => {
    const game = typed()
    for (let count = 1; count <= 32; count++) exchange(game, `Line ${count}`)
    expect(game.state.log).toHaveLength(30)
    expect(game.state.log[0]!.question).toBe('Line 3')
  })

  test('the longest log beside 500 long names fits in one frame', () => {
    const locations = Array.from({ length: 500 }, (_, index) => ({
      name: `${index}`.padEnd(60, '語'),
      icon: '🏦',
    }))
    const game = asking({ players: 12, settings: { questions: 'typed', locations } })
    for (let count = 0; count < 30; count++) exchange(game, '語\u0301\u0302'.repeat(200))
    expect(byteLength(JSON.stringify(game.match.view('s1')))).toBeLessThan(MAX_HOST_FRAME_BYTES)
  })
})

describe('the host’s controls', () => {
  test('a skip passes the turn to the next player who is there, and tells everyone', () => {
    const game = asking()
    const skipped = game.asker
    game.match.presence(game.after(skipped), 'dropped')
    expect(game.act(skipped, 'skipTurn')).toBe('not-steering')
    game.do(TABLE, 'skipTurn')
    expect(game.act(TABLE, 'skipTurn', { turn: 1 })).toBe('stale')
    expect(game.asker).toBe(game.after(game.after(skipped)))
    expect(game.match.cues).toEqual([
      { audience: 'all', cue: { type: 'turn-skipped', seat: skipped } },
    ])
  })

  test('a skipped answer leaves its question in the log', () => {
    const game = typed()
    const asked = game.after(game.asker)
    game.do(game.asker, 'ask', { to: asked, text: 'Well?' })
    game.do(TABLE, 'skipTurn')
    expect(game.state.log).toMatchObject([{ question: 'Well?', answer: null }])
    expect(game.asker).toBe(game.after(asked))
  })

  test.each([30, 60, 120])('adding %i s moves the end, and tells everyone', (seconds) => {
    const game = asking()
    game.do(TABLE, 'addTime', { seconds })
    expect(game.match.cues).toEqual([{ audience: 'all', cue: { type: 'time-added', seconds } }])
    game.match.tick(480_000 + seconds * 1000 - 1)
    expect(game.phase.is).toBe('questions')
    game.match.tick(1)
    expect(game.phase).toMatchObject({ is: 'guess', reason: 'time-up' })
    expect(game.act(TABLE, 'addTime', { seconds })).toBe('stale')
  })

  test('time is added only by the host, in those steps, if allowed, and up to an hour', () => {
    const game = asking()
    expect(game.act('s1', 'addTime', { seconds: 30 })).toBe('not-steering')
    expect(game.act(TABLE, 'addTime', { seconds: 45 })).toBe('bad-action')
    for (let count = 0; count < 25; count++) game.do(TABLE, 'addTime', { seconds: 120 })
    expect(game.act(TABLE, 'addTime', { seconds: 120 })).toBe('clock-full')
    const strict = asking({ settings: { addTime: false } })
    expect(strict.act(TABLE, 'addTime', { seconds: 30 })).toBe('rule-off')
  })

  test('a pause holds the players, but not the host', () => {
    const game = asking()
    game.match.paused = true
    expect(game.act(game.asker, 'ask', { to: game.after(game.asker) })).toBe('paused')
    expect(game.act('s1', 'callVote')).toBe('paused')
    game.do(TABLE, 'addTime', { seconds: 30 })
  })
})
