import { expect, test } from 'vitest'
import { Refusal } from '../../src/engine/game'
import { outAt } from '../../src/games/joust/rules/fighter'
import { MODE_IDS } from '../../src/games/joust/rules/ids'
import { model as joust } from '../games/joust/model'
import { model as spyfall } from '../games/spyfall/model'
import { models } from './models'
import { circles, modes } from './play'
import { simulate, SimulationFailure } from './simulate'

const BATCH = 60

test.each([0, 60, 120, 180])('the games from seed %i pass every check', (from) => {
  const played = Array.from({ length: BATCH }, (_, index) => simulate(from + index, models))
  // Random play must get somewhere, or the checks would have nothing to judge.
  for (const { game } of models) {
    expect(played.some((one) => one.game === game.id && one.counts['ended in play'])).toBe(true)
  }
})

const { game } = spyfall

test('18 players in three circles pass every check', () => {
  const played = Array.from({ length: 12 }, (_, seed) => simulate(seed, [spyfall], circles))
  expect(played.some(({ counts }) => counts.actions > 50)).toBe(true)
})

test.each(MODE_IDS)('Joust passes every check in %s', (mode) => {
  const seeds = [0, 1, 2].map((lap) => lap * MODE_IDS.length + MODE_IDS.indexOf(mode))
  const played = seeds.map((seed) => simulate(seed, [joust], modes))
  expect(played.some(({ counts }) => counts.actions > 500)).toBe(true)
})

test.each(['werewolf', 'traitors'])('a planted leak of a side in %s is caught', (mode) => {
  const view = (state, who, settings) => ({
    ...joust.game.view(state, who, settings),
    hint: state.sides?.covert.includes('s1'),
  })
  const faulty = [{ ...joust, game: { ...joust.game, view } }]
  expect(() => simulate(MODE_IDS.indexOf(mode), faulty, modes)).toThrow(/a secret leaked/)
})

test('a planted leak from one circle to another is caught', () => {
  const view = (state, who, settings) => ({
    ...game.view(state, who, settings),
    hint: state.circles[2]?.secrets.place,
  })
  expect(() => simulate(0, [{ ...spyfall, game: { ...game, view } }], circles)).toThrow(
    /a secret leaked/,
  )
})

const PLANTED: [string, RegExp, Partial<typeof game>][] = [
  [
    'leak',
    /a secret leaked/,
    {
      view: (state, who, settings) => ({
        ...game.view(state, who, settings),
        ...(state.circles[0].phase.is === 'vote' && { hint: state.circles[0].secrets.place }),
      }),
    },
  ],
  [
    'lost vote',
    /a vote was lost/,
    {
      act(state, who, action, context) {
        const after = game.act(state, who, action, context)
        const [{ phase }] = state.circles
        const second = phase.is === 'vote' && phase.voted.length === 1
        return second && action.type === 'vote' && !(after instanceof Refusal) ? state : after
      },
    },
  ],
  [
    'double count',
    /the scores do not add up/,
    {
      advance(state, context) {
        const after = game.advance(state, context)
        const [{ phase }] = after.circles
        if (phase.is !== 'result') return after
        const { points } = phase
        const scores = Object.entries(after.scores).map(([seat, n]) => [
          seat,
          n + (points[seat] ?? 0),
        ])
        return { ...after, scores: Object.fromEntries(scores) }
      },
    },
  ],
  [
    'field that screens would refuse',
    /a screen would refuse the view/,
    { view: (state, who, settings) => ({ ...game.view(state, who, settings), votes: '0' }) },
  ],
  [
    'rule that lets any guest steer',
    /a guest took the host’s move/,
    { act: (state, who, ...rest) => game.act(state, { ...who, steers: true }, ...rest) },
  ],
  ['game that never ends', /could not bring the game to an end/, { nextDeadline: () => null }],
]

test.each(PLANTED)('a planted %s is caught, and shrunk to a short case', (_, message, fault) => {
  const faulty = [{ ...spyfall, game: { ...game, ...fault } }]
  let failure: unknown
  try {
    for (let seed = 0; seed < BATCH; seed++) simulate(seed, faulty)
  } catch (error) {
    failure = error
  }
  expect(failure).toBeInstanceOf(SimulationFailure)
  expect((failure as Error).message).toMatch(message)
  expect((failure as Error).message).toMatch(/^Seed \d+ fails/)
  expect((failure as SimulationFailure).script.steps.length).toBeLessThanOrEqual(15)
})

/** Joust, with a change to each state in which a round has just been scored. */
const scoring = (change) => ({
  advance(state, context) {
    const after = joust.game.advance(state, context)
    return after.last === state.last ? after : change(after, state.stage.round)
  },
})

const UNFAIR = [
  [
    'seat handed over with its secret',
    /second secret/,
    spyfall,
    {
      isDealtIn: () => false,
      merge(state, ...rest) {
        const after = game.merge(state, ...rest)
        return after.circles[0].round.key === state.circles[0].round.key
          ? after
          : { ...state, played: after.played, scores: after.scores }
      },
    },
  ],
  [
    'second row for one person',
    /two rows/,
    joust,
    {
      merge: (state, ...rest) => ({
        ...joust.game.merge(state, ...rest),
        totalPoints: state.totalPoints,
      }),
    },
  ],
  [
    'win for the wrong team',
    /the wrong team won/,
    joust,
    scoring((after) => {
      const { 0: one, 1: other } = after.teamTotals
      return one && other
        ? { ...after, teamTotals: { ...after.teamTotals, 0: other, 1: one } }
        : after
    }),
  ],
]

test.each(UNFAIR)('a planted %s is caught', (_, message, model, fault) => {
  const faulty = [{ ...model, game: { ...model.game, ...fault } }]
  expect(() => {
    for (let seed = 0; seed < 5 * BATCH; seed++) simulate(seed, faulty)
  }).toThrow(message)
})

test('a planted reward for absence is caught', () => {
  const fault = scoring((after, { fighters }) => {
    const isAbsent = ({ attendance }) => attendance.absentSince !== null
    const lucky = fighters.find(isAbsent)
    const isRace = fighters.some((one) => !isAbsent(one) && !one.gone && outAt(one) === Infinity)
    if (!lucky || !isRace || lucky.team !== null || fighters.some(({ deaths }) => deaths > 1))
      return after
    const scores = after.last.scores.map((one) =>
      one.seat === lucky.seat ? { ...one, points: one.points + 20 } : one,
    )
    const totalPoints = { ...after.totalPoints, [lucky.seat]: after.totalPoints[lucky.seat] + 20 }
    return { ...after, totalPoints, last: { ...after.last, scores } }
  })
  const faulty = [{ ...joust, game: { ...joust.game, ...fault } }]
  expect(() => {
    for (let lap = 0; lap < BATCH; lap++) {
      simulate(lap * MODE_IDS.length + MODE_IDS.indexOf('classic'), faulty, modes)
    }
  }).toThrow(/absence scored more/)
})
