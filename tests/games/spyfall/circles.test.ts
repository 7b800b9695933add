import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pick } from '../../../src/engine/random'
import { dealCards } from '../../../src/games/spyfall/rules/deal'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import { spiesOf } from '../../../src/games/spyfall/rules/state'
import { seededRandom } from '../../support/random'
import { makePlayers, TABLE } from '../../support/rules'
import { model } from './model'
import { asking, dealt, places, type Game } from './round'

const split = (players = 18, more = {}, seed = 1) =>
  dealt({ players, seed, settings: { circles: 'fresh', ...more } })
const groups = ({ match }: Game) => match.state.circles.map(({ round }) => round.dealt)
const phases = ({ match }: Game) => match.state.circles.map(({ phase }) => phase.is)

/** Everyone in that circle votes for its spy, or for another. */
function accuse(game: Game, at: number, rightly = true) {
  const circle = game.match.state.circles[at]!
  const [spy] = spiesOf(circle)
  const suspect = rightly ? spy : circle.round.players.find((seat) => seat !== spy)
  game.do(spy!, 'callVote', { votes: 0 })
  for (const seat of circle.round.players)
    game.do(seat, 'vote', { vote: 1, for: seat === suspect ? null : suspect })
  return spy!
}

test('from 10 players, everyone is in one circle of 4 to 8, which has its own spy', () => {
  expect(groups(split(9))).toHaveLength(1)
  for (let players = 10; players <= 20; players++) {
    const game = split(players)
    expect(groups(game).flat().sort()).toEqual(game.match.players.map(({ id }) => id).sort())
    for (const circle of game.match.state.circles) {
      expect(circle.round.dealt.length).toSatisfy((size) => size >= 4 && size <= 8)
      expect(spiesOf(circle)).toHaveLength(1)
    }
  }
  expect(groups(split(18)).map(({ length }) => length)).toEqual([6, 6, 6])
})

test('circles are drawn afresh, or kept with a newcomer added', () => {
  const [fresh, kept] = [split(17), split(17, { circles: 'kept' })]
  const before = groups(kept)
  fresh.nextRound()
  expect(groups(fresh)).not.toEqual(before)
  kept.match.presence('s18', 'joined')
  kept.nextRound()
  expect(groups(kept)).toEqual([before[0], before[1], [...before[2]!, 's18']])
})

test('people who share a phone are in one circle', () => {
  const players = makePlayers(18).map((one, at) =>
    at % 3 === 0 ? one : { ...one, kind: 'local' as const, carrier: `s${at - (at % 3) + 1}` },
  )
  for (let seed = 0; seed < 20; seed++) {
    for (const group of groups(split(players, {}, seed))) {
      const carriers = players
        .filter(({ id }) => group.includes(id))
        .map((one) => one.carrier ?? one.id)
      expect(group).toEqual(expect.arrayContaining(carriers))
    }
  }
})

test('they share one clock, which starts when all are ready and takes added time once', () => {
  const game = split()
  for (const seat of groups(game).flat().slice(1)) game.do(seat, 'ready')
  expect(phases(game)).toEqual(['reveal', 'reveal', 'reveal'])
  game.do(game.seats[0]!, 'ready')
  game.do(groups(game)[1]![0]!, 'callVote')
  game.do(TABLE, 'addTime', { seconds: 30 })
  expect(game.match.state.circles.map(({ phase }) => phase.endsAt)).toEqual(Array(3).fill(510_000))
  game.match.tick(510_000)
  expect(phases(game)).toEqual(['guess', 'vote', 'guess'])
  expect(game.match.cues.filter(({ cue }) => cue.type === 'time-up')).toHaveLength(1)
})

test('each circle scores as it ends, a winning spy by its size, and all make one round', () => {
  const game = split(20, { wrongAccusationLoses: true })
  game.do(TABLE, 'begin')
  const winner = accuse(game, 2, false)
  expect(game.state.scores[winner]).toBe(6)
  expect([
    spyfall.decided!(game.match.state),
    game.act(TABLE, 'nextRound', { without: [] }),
  ]).toEqual([0, 'stale'])
  accuse(game, 0)
  accuse(game, 1)
  expect([game.state.played.length, spyfall.decided!(game.match.state)]).toEqual([1, 1])
  expect(Object.values(game.state.scores).sort().join('')).toBe('00000002222222222226')
})

test('nobody asks or votes across circles, and a spy who leaves ends only their own', () => {
  const game = split()
  game.do(TABLE, 'begin')
  const stranger = groups(game)[1]![0]
  expect(game.act(game.asker, 'ask', { to: stranger })).toBe('not-another-player')
  game.do(game.asker, 'callVote')
  expect(game.act(game.asker, 'vote', { for: stranger })).toBe('not-another-player')
  game.match.presence(game.spy, 'left')
  expect(phases(game)).toEqual(['result', 'questions', 'questions'])
})

test('one circle’s location says nothing of another’s', () => {
  let same = 0
  for (let seed = 0; seed < 800; seed++) {
    const [one, other] = split(10, { locations: places(4) }, seed).match.state.circles
    same += Number(one.secrets.place === other!.secrets.place)
  }
  expect(same).toSatisfy((count) => count > 160 && count < 240)
})

test('nothing sent to one circle, or to the public, depends on another’s secrets', () => {
  let finished = 0
  const property = fc.property(fc.integer(), (seed) => {
    const random = seededRandom(seed)
    const settings = { ...model.settings(random), circles: 'fresh' }
    const [game, twin] = [split(18, settings, seed), split(18, settings, seed)]
    const [own, ...others] = twin.match.state.circles
    const redealt = others.map((circle) => {
      const { dealt } = circle.round
      const place = (circle.secrets.place + 1) % twin.state.places.length
      const spy = dealt.find((seat) => !spiesOf(circle).includes(seat))!
      const cards = dealCards(
        dealt,
        [spy],
        { place },
        { locations: twin.match.settings.locations, random },
      )
      return { ...circle, secrets: { ...circle.secrets, place, cards } }
    })
    twin.match.state = { ...twin.match.state, circles: [own, ...redealt] }
    for (const each of [game, twin]) each.do(TABLE, 'begin')

    for (let step = 0; step < 120; step++) {
      const who = { seat: pick(random, groups(game).flat()), steers: false }
      const action = model.move(game.match.view(who), who, 0, random)
      // Another circle's majority or guess would show its own secrets, as the rules mean it to.
      const shows = action && ['vote', 'guessEarly'].includes(action.type)
      if (!action || (shows && !own.round.dealt.includes(who.seat))) continue
      for (const { match } of [game, twin]) match.act(who, action)
      for (const viewer of [TABLE, ...own.round.dealt])
        expect(JSON.stringify(twin.match.view(viewer))).toBe(
          JSON.stringify(game.match.view(viewer)),
        )
    }
    finished += Number(game.phase.is === 'result')
  })
  fc.assert(property, { seed: 18, numRuns: 40 })
  expect(finished).toBeGreaterThan(0)
})

test('a result tells who voted for whom, unless the vote was cut short', () => {
  const [whole, cut] = [asking({ players: 3 }), asking({ players: 3 })]
  whole.accuse(whole.spy)
  const [one, other] = whole.others
  expect(whole.result.ballots).toEqual({
    [whole.spy]: null,
    [one!]: whole.spy,
    [other!]: whole.spy,
  })
  cut.do('s1', 'callVote')
  cut.do('s1', 'vote', { for: 's2' })
  cut.do(TABLE, 'endRound')
  expect(cut.result.ballots).toEqual({})
})

test('a show of hands is the host’s to count, and gives no bonus', () => {
  const game = asking({ settings: { showOfHands: true } })
  game.do(TABLE, 'openVote')
  expect(game.act('s1', 'vote', { for: 's2' })).toBe('rule-off')
  expect(game.act('s1', 'closeVote', { accused: 's2' })).toBe('not-steering')
  game.do(TABLE, 'closeVote')
  expect(game.phase.is).toBe('questions')
  game.do('s1', 'callVote')
  game.do(TABLE, 'closeVote', { accused: game.spy })
  expect(game.others.map((seat) => game.state.scores[seat])).toEqual([1, 1, 1, 1])
  expect(asking().act(TABLE, 'openVote')).toBe('rule-off')
})

test('a watcher names the spy in private until the first vote ends, and scores nothing', () => {
  const game = asking()
  const tv = { seat: null, id: 's9', steers: false }
  game.match.presence('s6', 'joined')
  const before = [TABLE, 's1'].map(game.match.view)
  game.do(tv, 'hunch', { for: game.others[0] })
  game.do(tv, 'hunch', { for: game.spy })
  game.do('s6', 'hunch', { for: game.others[0] })
  expect([TABLE, 's1'].map(game.match.view)).toEqual(before)
  expect(game.match.view(tv).hunches).toEqual([game.spy])
  for (const who of [TABLE, 's1'])
    expect(game.act(who, 'hunch', { for: 's2' })).toBe('not-watching')

  game.do('s2', 'callVote')
  game.do(TABLE, 'closeVote')
  expect(game.act('s6', 'hunch', { for: game.spy })).toBe('stale')
  game.accuse(game.spy)
  expect(game.result.hunches).toEqual({ s9: game.spy, s6: game.others[0] })
  expect(Object.keys(game.state.scores)).toEqual(game.seats)
})
