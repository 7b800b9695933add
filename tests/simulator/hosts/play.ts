import assert from 'node:assert/strict'
import { randomIndex, type Random } from '../../../src/engine/random'
import { seededRandom } from '../../support/random'
import type { Phone } from '../../support/venue/phone'
import { Venue } from '../../support/venue/venue'
import type { GameModel } from '../model'
import { drawScript, type Scenario, type Script } from '../script'
import { Judge } from './judge'
import { carryOn, startGame, STEPS, type Evening } from './steps'

const MAX_STEPS = 40
/** Long enough for every silence, call and meeting that needs no person. */
const PATIENCE_MS = 25_000

/** The host changes: by a move, a loss or a split, on the app's own `Device`. */
export const hosts: Scenario = {
  name: 'hosts',
  scriptFor: (seed) => drawScript(seed, STEPS, MAX_STEPS),
  play,
}

function play({ seed, steps }: Script, models: readonly GameModel[]) {
  const random = seededRandom(~seed)
  const options = { seed, hostName: random() < 0.5 ? 'Host' : null, broker: random() < 0.3 }
  const venue = new Venue(
    models.map(({ game }) => game),
    options,
  )
  const judge = new Judge(venue, models)
  const evening = { venue, judge, models }
  const first = models[seed % models.length]
  for (let guests = 3 + randomIndex(random, 3); guests > 0; guests--) venue.join(`Guest ${guests}`)
  venue.run(1500)
  const seats = new Map(venue.phones.map((phone) => [phone, phone.view.me.id ?? 'table']))
  startGame(venue.hosts[0], evening, random, first)

  for (const step of steps) {
    STEPS[step.kind][1](evening, seededRandom(step.seed))
    venue.run(60)
    judge.afterStep()
  }
  const help = faultsStop(evening, random)
  venue.run(1000)
  judge.afterStep()
  judge.noRoundIsLost()
  for (const [phone, id] of seats) assert.equal(phone.view.me.id ?? 'table', id, 'a seat was lost')
  const { members } = venue.hosts[0].worker!.room.state
  for (const { id, kind, presence } of members) {
    const riders = venue.phones.filter(({ page }) => page.riders.get(id)?.state.is === 'live')
    if (kind === 'local')
      assert.deepEqual(
        [riders.length, presence],
        [1, 'present'],
        'a seat with no phone is not on one device',
      )
  }
  return { game: first.game.id, counts: { ...judge.counts, ...help } }
}

/** Everything comes back, and people then do only what their screens ask. Counts what they did. */
export function faultsStop({ venue, judge }: Pick<Evening, 'venue' | 'judge'>, random: Random) {
  const help = { 'rooms joined by a scan': 0, 'rooms joined by a tap': 0 }
  venue.air.slowestMs = 20
  for (const phone of venue.phones) {
    phone.side = 0
    if (phone.page.alive) phone.thaw()
    else phone.open()
  }
  const settles = (ms: number) => venue.runUntil(() => judge.isOneRoom(), ms, 500) !== null
  for (let turn = 0; !settles(PATIENCE_MS); turn++) {
    assert.ok(
      turn < 8,
      `once the faults had stopped there were ${venue.hosts.length} rooms, and not everyone in one`,
    )
    const [host, rival] = venue.hosts
    const lost = venue.phones.filter(({ isLost }) => isLost)
    const equal = venue.hosts.find(({ device }) => device.prospects.hasEqual)
    if (equal) {
      help['rooms joined by a tap']++
      equal.device.giveWay()
    } else if (rival) {
      help['rooms joined by a scan']++
      rival.dial(host)
    } else if (host) lost.forEach((phone) => phone.dial(host))
    else if (carryOn(venue, random).length === 0) scanStandIns(lost)
  }
  return help
}

function scanStandIns(lost: Phone[]) {
  for (const standIn of lost.filter(({ device }) => device.prospects.standsIn)) {
    for (const phone of lost) if (phone !== standIn) phone.dial(standIn)
  }
}
