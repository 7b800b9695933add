import { deepStrictEqual, ok, strictEqual } from 'node:assert'
import { addScores, type Who } from '../../../src/engine/game'
import { pick, randomIndex, shuffled, type Random } from '../../../src/engine/random'
import { CLASSIC } from '../../../src/games/spyfall/packs/builtIn'
import type { Action } from '../../../src/games/spyfall/rules/actions'
import { dealCards } from '../../../src/games/spyfall/rules/deal'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import { locationsOf } from '../../../src/games/spyfall/rules/places'
import type { Settings } from '../../../src/games/spyfall/rules/settings'
import type { View } from '../../../src/games/spyfall/rules/shapes'
import {
  circleOf,
  faceOf,
  isOver,
  isSpy,
  WINNERS,
  type Circle,
  type State,
} from '../../../src/games/spyfall/rules/state'
import { shapes } from '../../../src/games/spyfall/rules/shapes'
import type { GameModel } from '../../simulator/model'

function playerMove(view: View, seat: string, random: Random): Action | null {
  const { phase, turn } = view
  const round = view.round.number
  const others = view.round.players.filter((other) => other !== seat)
  if (phase.is === 'reveal') return { type: 'ready', round }
  if (phase.is === 'guess') {
    if (!view.card?.spy || random() < 0.3) return null
    return { type: 'guess', round, place: randomIndex(random, view.places.length) }
  }
  if (phase.is === 'vote') {
    // Most follow one suspect, or a large table would never reach a majority.
    const { players, key } = view.round
    const favourite = players[(key + view.votes) % players.length]!
    const follows = favourite !== seat && random() < 0.7
    const choice = follows ? favourite : pick(random, [...others, null])
    return { type: 'vote', round, vote: view.votes, for: choice }
  }
  if (phase.is !== 'questions' || !turn) return null
  if (random() < 0.1) return { type: 'callVote', round, votes: view.votes }
  if (view.options.earlyGuess && random() < 0.05) return { type: 'guessEarly', round }
  const text = pick(random, ['Is it warm?', 'Often', 'Only at night', ' '])
  if (turn.question?.to === seat) return { type: 'answer', round, turn: turn.number, text }
  if (turn.asker !== seat) return null
  return { type: 'ask', round, turn: turn.number, to: pick(random, others), text }
}

const circlesIn = (view: View) => (view.circles.length > 0 ? view.circles : [view])

function wayOn(view: View): Action | null {
  const round = view.round.number
  for (const [circle, { phase, votes }] of circlesIn(view).entries()) {
    if (phase.is === 'reveal') return { type: 'begin', round }
    if (phase.is === 'vote') return { type: 'closeVote', round, circle, vote: votes }
  }
  return null
}

function hostWhim(view: View, random: Random): Action | null {
  const round = view.round.number
  if (circlesIn(view).every(isOver)) return { type: 'nextRound', round, without: [] }
  if (random() < 0.03) return { type: 'endRound', round }
  const circle = randomIndex(random, circlesIn(view).length)
  const { phase, turn, votes, round: own } = circlesIn(view)[circle]!
  if (phase.is === 'guess') return { type: 'closeGuess', round, circle }
  if (view.options.showOfHands && phase.is === 'vote' && random() < 0.7) {
    return { type: 'closeVote', round, circle, vote: votes, accused: pick(random, own.players) }
  }
  if (random() < 0.2) return { type: 'addTime', round, seconds: 30 }
  return wayOn(view) ?? { type: 'skipTurn', round, circle, turn: turn?.number ?? 0 }
}

/** Deals each circle again, but for the viewer's own card and what a vote or a result has shown. */
function twin(state: State, who: Who, settings: Settings, random: Random): State {
  const listed = { ...settings, locations: locationsOf(state.places, settings) }
  const circles = state.circles.map((circle) => twinCircle(circle, who, listed, random))
  return { ...state, circles }
}

function twinCircle(circle: Circle, who: Who, settings: Settings, random: Random): Circle {
  if (isOver(circle)) return circle
  const { seat, id = seat } = who
  const { round, secrets } = circle
  const dealt = seat === null ? undefined : secrets.cards[seat]
  // Until the guess, a spy in the dark has a twin who is honest at the place on their card.
  const own = dealt && circle.phase.is !== 'guess' ? faceOf(dealt) : dealt
  const shown = (other: string) => other === seat || other === circle.tally?.accused
  const spies = [
    ...round.players.filter(
      (other) => shown(other) && (other === seat ? own?.spy : isSpy(circle, other)),
    ),
    ...shuffled(random, round.players).filter((other) => !shown(other)),
  ].slice(0, round.spies)
  const elsewhere = [...settings.locations.keys()].filter((place) => place !== secrets.place)
  const place = own && !own.spy ? own.place : pick(random, elsewhere)
  const decoy = settings.inTheDark ? (place + 1) % settings.locations.length : undefined
  const cards = dealCards(round.dealt, spies, { place, decoy }, { ...settings, random })
  if (seat !== null && own) cards[seat] = own
  const ballots = Object.entries(secrets.ballots).map(([voter, choice]) => {
    const choices = [null, ...round.players.filter((other) => other !== voter)]
    return [voter, voter === seat ? choice : pick(random, choices)]
  })
  const guesses = Object.entries(secrets.guesses).filter(([spy]) => spy === seat)
  const hunches = Object.entries(secrets.hunches).filter(([watcher]) => watcher === id)
  return {
    ...circle,
    secrets: {
      place,
      cards,
      ballots: Object.fromEntries(ballots),
      guesses: Object.fromEntries(guesses),
      hunches: Object.fromEntries(hunches),
    },
  }
}

function checkAction(was: State, is: State, who: Who, action: Action) {
  const seat = who.seat ?? ''
  const own = circleOf(was, action.type === 'hunch' ? action.for : seat)
  const at =
    action.type === 'skipTurn' ? (action.circle ?? 0) : Math.max(0, was.circles.indexOf(own!))
  const [before, after] = [was.circles[at]!, is.circles[at] ?? is.circles[0]]
  strictEqual(action.round, before.round.number, 'an action of another round was taken')
  switch (action.type) {
    case 'ready':
      ok(before.phase.is === 'reveal' && !before.phase.ready.includes(seat), 'ready twice')
      if (after.phase.is === 'reveal') {
        deepStrictEqual(after.phase.ready, [...before.phase.ready, seat], 'a ready was lost')
      }
      return
    case 'vote':
      ok(before.phase.is === 'vote' && !before.phase.voted.includes(seat), 'voted twice')
      deepStrictEqual(
        after.secrets.ballots,
        { ...before.secrets.ballots, [seat]: action.for },
        'a vote was lost',
      )
      if (after.phase.is === 'vote') {
        deepStrictEqual(after.phase.voted, [...before.phase.voted, seat], 'a voter was lost')
      }
      return
    case 'ask':
      return strictEqual(after.turn?.question?.to ?? after.turn?.asker, action.to)
    case 'answer':
      strictEqual(after.log.at(-1)?.answer, action.text.trim())
      return strictEqual(after.turn?.number, action.turn + 1)
    case 'skipTurn':
      return strictEqual(after.turn?.number, action.turn + 1)
    case 'callVote':
      return strictEqual(after.votes, before.votes + 1)
    case 'guess':
      ok(!(seat in before.secrets.guesses), 'guessed twice')
      return strictEqual(after.secrets.guesses[seat], action.place)
    case 'hunch':
      return strictEqual(after.secrets.hunches[who.id ?? seat], action.for)
    case 'nextRound':
      return strictEqual(after.round.number, before.round.number + 1)
  }
}

function checkTally(before: Circle | undefined, { tally, round, secrets }: Circle) {
  if (!tally || (tally.vote === before?.tally?.vote && round.number === before.round.number)) return
  for (const [suspect, count] of Object.entries(tally.counts)) {
    const voters: string[] = Object.keys(tally.counts).filter(
      (voter) => secrets.ballots[voter] === suspect,
    )
    strictEqual(count, voters.length, `the votes for ${suspect} are miscounted`)
  }
}

function checkScores(before: State, after: State, settings: Settings) {
  const expected = { ...addScores(before.played) }
  const scored: string[] = []
  for (const [at, circle] of after.circles.entries()) {
    const [{ phase, round, secrets }, earlier] = [circle, before.circles[at]]
    const justEnded = !earlier || !isOver(earlier) || earlier.round.number !== round.number
    const winners = phase.is === 'result' && justEnded ? WINNERS[phase.ending] : null
    if (winners) scored.push(...round.players)
    for (const seat of winners && settings.keepScore ? round.players : []) {
      const won = isSpy(circle, seat) === (winners === 'spies')
      const bonus = isSpy(circle, secrets.ballots[seat] ?? '') ? 1 : 0
      const points = !won ? 0 : winners === 'spies' ? round.players.length : 1 + bonus
      expected[seat] = (expected[seat] ?? 0) + points
    }
  }
  deepStrictEqual(addScores(after.played), expected, 'the scores do not add up')
  for (const seat of [...Object.keys(after.scores), ...scored]) {
    strictEqual(after.scores[seat], expected[seat], 'the scores do not add up')
  }
}

const CUE_FIELDS: Record<string, string[]> = {
  'time-added': ['seconds', 'type'],
  'turn-skipped': ['seat', 'type'],
  'time-up': ['type'],
}

export const model: GameModel<Settings, State, Action, View> = {
  game: spyfall,
  shapes,
  settings: (random) => ({
    minutes: 1,
    locations: CLASSIC.locations.slice(0, 2 + randomIndex(random, 4)),
    questions: pick(random, ['spoken', 'typed']),
    addTime: random() < 0.7,
    keepScore: random() < 0.9,
    spies: pick(random, [1, 2, 3]),
    wrongAccusationLoses: random() < 0.3,
    ...pick(random, [
      {},
      { earlyGuess: true },
      { allSpies: true },
      { inTheDark: true, locations: CLASSIC.locations, shortList: 8 },
    ]),
    lastChance: random() < 0.3,
    showOfHands: random() < 0.2,
    circles: pick(random, ['off', 'fresh', 'kept']),
  }),
  move(view, { seat, steers }, _now, random) {
    if (steers && random() < 0.15) return hostWhim(view, random)
    if (view.hunches && random() < 0.2) {
      const suspect = pick(random, pick(random, circlesIn(view)).round.dealt)
      return { type: 'hunch', round: view.round.number, for: suspect }
    }
    return seat !== null && view.round.players.includes(seat)
      ? playerMove(view, seat, random)
      : null
  },
  hostMove: wayOn,
  ended: (state) => state.circles.every(isOver),
  twin,
  secretIn: ({ round, card }) =>
    card && { deal: `${round.key}`, secret: JSON.stringify(faceOf(card)) },
  checkCue(cue) {
    const { type } = cue as { type: string }
    deepStrictEqual(Object.keys(cue as object).sort(), CUE_FIELDS[type], 'a cue says too much')
  },
  checkAction,
  checkStep(before, after, settings) {
    after.circles.forEach((circle, at) => checkTally(before.circles[at], circle))
    checkScores(before, after, settings)
  },
}
