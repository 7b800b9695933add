import { expect, test } from 'vitest'
import { Refusal } from '../../src/engine/game'
import { model as spyfall } from '../games/spyfall/model'
import { models } from './models'
import { simulate, SimulationFailure } from './simulate'

const BATCH = 60

test.each([0, 60, 120, 180])('the games from seed %i pass every check', (from) => {
  const played = Array.from({ length: BATCH }, (_, index) => simulate(from + index, models))
  // Random play must get somewhere, or the checks would have nothing to judge.
  for (const { game } of models) {
    expect(played.some((one) => one.game === game.id && one.endedInPlay)).toBe(true)
  }
})

const { game } = spyfall

const PLANTED: [string, RegExp, Partial<typeof game>][] = [
  [
    'leak',
    /a secret leaked/,
    {
      view: (state, who, settings) => ({
        ...game.view(state, who, settings),
        ...(state.phase.is === 'vote' && { hint: state.secrets.place }),
      }),
    },
  ],
  [
    'lost vote',
    /a vote was lost/,
    {
      act(state, who, action, context) {
        const after = game.act(state, who, action, context)
        const second = state.phase.is === 'vote' && state.phase.voted.length === 1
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
        if (after.phase.is !== 'result') return after
        const { points } = after.phase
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
