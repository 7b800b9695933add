import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Who } from '../../../src/engine/game'
import { pick } from '../../../src/engine/random'
import { dealCards } from '../../../src/games/spyfall/rules/deal'
import { locationsOf } from '../../../src/games/spyfall/rules/places'
import { isSpy } from '../../../src/games/spyfall/rules/state'
import { seededRandom } from '../../support/random'
import { TABLE } from '../../support/rules'
import { model } from './model'
import { dealt, type Game } from './round'

const RUNS = { seed: 1949, numRuns: 100 }
const STEPS = 150

const deals = fc.record({
  seed: fc.integer(),
  players: fc.integer({ min: 3, max: 20 }),
  viewer: fc.nat(20),
})

/** All that a viewer has been sent or would be sent on reconnecting, as it goes on the wire. */
function heard({ match }: Game, { seat }: Who) {
  const cues = match.cues.filter(({ audience }) => audience === 'all' || audience === seat)
  return JSON.stringify([match.view({ seat, steers: seat === null }), cues])
}

/**
 * Plays two games in step, from the same deal with only secrets changed. It stops at the result,
 * or where the rules themselves show who is a spy: a majority, or an early guess.
 */
function playTwins(seed: number, players: number, change: (game: Game) => Who): Set<string> {
  const random = seededRandom(seed)
  const deal = { seed, players, settings: { ...model.settings(random), circles: 'off' } }
  const [game, twin] = [dealt(deal), dealt(deal)]
  const viewer = change(twin)
  const differs = (seat: string) => isSpy(game.state, seat) !== isSpy(twin.state, seat)
  const phases = new Set<string>()

  for (let step = 0; step < STEPS; step++) {
    const { accused } = game.state.tally ?? {}
    if (game.phase.is === 'result' || (accused && differs(accused))) break
    if (game.phase.is === 'guess' && viewer.seat && differs(viewer.seat)) break
    expect(heard(twin, viewer)).toBe(heard(game, viewer))
    phases.add(game.phase.is)

    const who = pick(random, [TABLE, ...game.seats.map((seat) => ({ seat, steers: false }))])
    const action = model.move(game.match.view(who), who, game.match.now, random)
    const spyOnly = action?.type === 'guess' || action?.type === 'guessEarly'
    if (spyOnly && game.seats.some(differs) && (action.type === 'guess' || differs(who.seat!))) {
      continue
    }
    if (action) {
      const refusals = [game.match.act(who, action), twin.match.act(who, action)]
      if (who.seat === viewer.seat) expect(refusals[1]).toBe(refusals[0])
    } else if (who.seat && !differs(who.seat) && random() < 0.03) {
      for (const { match } of [game, twin]) match.presence(who.seat, 'left')
    } else {
      const ms = Math.floor(random() * 2000)
      for (const { match } of [game, twin]) match.tick(ms)
    }
  }
  return phases
}

function holdsInEveryPhase(change: (twin: Game, pickViewer: number, seed: number) => Who) {
  const reached = new Set<string>()
  fc.assert(
    fc.property(deals, ({ seed, players, viewer }) => {
      const phases = playTwins(seed, players, (twin) => change(twin, viewer, seed))
      for (const phase of phases) reached.add(phase)
    }),
    RUNS,
  )
  expect([...reached].sort()).toEqual(['guess', 'questions', 'reveal', 'vote'])
}

test('nothing sent to a spy or the public depends on the location or on roles', () => {
  holdsInEveryPhase((twin, viewer, seed) => {
    const { match, wrongPlace: place } = twin
    const locations = locationsOf(twin.state.places, match.settings)
    const cards = dealCards(
      twin.seats,
      twin.spies,
      { place },
      { locations, random: seededRandom(seed + 1) },
    )
    // A spy in the dark keeps the card that they are shown.
    for (const spy of twin.spies) cards[spy] = twin.state.secrets.cards[spy]
    twin.plant({ place, cards })
    return viewer % 3 === 0 ? TABLE : { seat: twin.spy, steers: false }
  })
})

test('nothing sent to anyone depends on which of the others is a spy', () => {
  holdsInEveryPhase((twin, viewer, seed) => {
    const seat = twin.seats[viewer]
    const who = seat ? { seat, steers: false } : TABLE
    twin.match.state = model.twin(
      twin.match.state,
      who,
      twin.match.settings,
      seededRandom(seed + 1),
    )
    return who
  })
})

test('nobody but the voter is sent anything that depends on an open vote', () => {
  const [game, twin] = [dealt(), dealt()]
  for (const [each, choice] of [
    [game, 's2'],
    [twin, null],
  ] as const) {
    each.do(TABLE, 'begin')
    each.do('s1', 'callVote')
    each.do('s1', 'vote', { for: choice })
  }
  const differing = [null, ...game.seats].filter(
    (seat) => heard(game, { seat, steers: false }) !== heard(twin, { seat, steers: false }),
  )
  expect(differing).toEqual(['s1'])
})
