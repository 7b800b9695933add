import assert from 'node:assert/strict'
import { randomIndex, type Random } from '../../src/engine/random'
import { MODE_IDS } from '../../src/games/joust/rules/ids'
import { seededRandom } from '../support/random'
import { Checks } from './checks'
import type { GameModel } from './model'
import { Party } from './party'
import { drawScript, type Scenario, type Script } from './script'
import { startGame, STEADY_STEPS, STEPS } from './steps'

const MAX_STEPS = 160
const HOST_ALONE_LIMIT_MS = 30 * 60_000

/** One host, and everything that can go wrong around it. */
export const guests: Scenario = {
  name: 'guests',
  scriptFor: (seed) => drawScript(seed, STEPS, MAX_STEPS),
  play,
}

/** The same, in Spyfall for 18 who have split up. */
export const circles: Scenario = {
  ...guests,
  name: 'circles',
  play(script, models) {
    const model = models.find(({ game }) => game.id === 'spyfall')!
    const circles = script.seed % 2 === 0 ? 'fresh' : 'kept'
    const settings = (random: Random) => ({ ...model.settings(random), circles })
    return play(script, [{ ...model, settings }], 18)
  },
}

/** Joust in each of its modes by turn, among phones that mostly send every reading, as real ones do. */
export const modes: Scenario = {
  name: 'modes',
  scriptFor: (seed) => drawScript(seed, STEADY_STEPS, MAX_STEPS),
  play(script, models) {
    const model = models.find(({ game }) => game.id === 'joust')!
    const gameMode = MODE_IDS[script.seed % MODE_IDS.length]
    const settings = (random: Random) => ({ ...model.settings(random), gameMode })
    const move: GameModel['move'] = (view, who, now, random) =>
      view.me && random() < 0.97
        ? { type: 'move', at: Math.round(now), force: random() < 0.06 ? 17 : random() }
        : model.move(view, who, now, random)
    const { counts } = play(script, [{ ...model, settings, move }], 7 + (script.seed % 5))
    return { game: gameMode, counts }
  },
}

function play({ seed, steps }: Script, models: readonly GameModel[], people?: number) {
  const random = seededRandom(~seed)
  const party = new Party(models, { seed, hostName: random() < 0.5 ? 'Host' : null })
  const { world } = party
  const checks = new Checks(party)
  const first = models[seed % models.length]

  for (let count = people ?? 3 + randomIndex(random, 5); count > 0; count--) party.join(random)
  world.run(1000)
  startGame(party, random, first)
  world.run()
  checks.afterStep()

  let endedInPlay = false
  for (const step of steps) {
    STEADY_STEPS[step.kind][1](party, seededRandom(step.seed))
    world.run()
    checks.afterStep()
    endedInPlay ||= hasEnded(party)
  }
  everyoneReturns(party, checks, random)
  hostEndsAlone(party, checks)
  // `ended in play`: the players reached a result themselves, before the host had to.
  const counts = { actions: party.books.actionsTaken, 'ended in play': Number(endedInPlay) }
  return { game: first.game.id, counts }
}

function hasEnded({ world, model }: Party) {
  const { match } = world.room.state
  return match !== null && model!.ended(match.state)
}

function everyoneReturns(party: Party, checks: Checks, random: Random) {
  const { world } = party
  world.host.command({ type: 'pause' })
  for (const wire of [...world.wires.values()]) wire.heal()
  world.run(3000)
  for (const person of party.here) {
    if (person.client.state.is === 'ended') party.openPage(person, random)
    else if (person.client.state.is !== 'live') party.dial(person, random)
  }
  world.run(3000)
  // A tap that was held may have ended the pause, or begun another game.
  world.host.command({ type: 'pause' })
  world.run(4000)
  checks.afterStep()
  for (const { client } of [...party.here, { client: world.host }]) {
    assert.equal(client.state.is, 'live', 'a guest could not come back')
    checks.settled(client)
  }
}

function hostEndsAlone(party: Party, checks: Checks) {
  const { world } = party
  for (const { client } of party.people) client.close()
  world.host.command({ type: 'resume' })
  const giveUpAt = world.timeline.now + HOST_ALONE_LIMIT_MS
  while (world.room.state.match && !hasEnded(party)) {
    assert.ok(world.timeline.now < giveUpAt, 'the host could not bring the game to an end')
    const { game, me } = world.host.view!
    const action = party.model!.hostMove(game, me)
    if (action !== null) world.host.act(action)
    world.run(5000)
    checks.afterStep()
  }
  const { match } = world.host.view!.room
  if (match) world.host.command({ type: 'end', match: match.id })
  world.run()
  checks.afterStep()
  assert.equal(world.host.view!.room.match, null, 'the host could not return to the lobby')
}
