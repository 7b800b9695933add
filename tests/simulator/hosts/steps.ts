import { pick, randomIndex, type Random } from '../../../src/engine/random'
import type { Phone } from '../../support/venue/phone'
import type { Venue } from '../../support/venue/venue'
import type { GameModel } from '../model'
import type { Judge } from './judge'

export interface Evening {
  readonly venue: Venue
  readonly judge: Judge
  readonly models: readonly GameModel[]
}

type Step = (evening: Evening, random: Random) => void

const MAX_PHONES = 8

const awakeHosts = ({ hosts }: Venue) =>
  hosts.filter(({ isAwake, client }) => isAwake && client.view?.me.hosts)

/** A step for one of these phones, if there is one. */
const oneOf =
  (
    find: (venue: Venue) => Phone[],
    step: (phone: Phone, evening: Evening, random: Random) => void,
  ): Step =>
  (evening, random) => {
    const phones = find(evening.venue)
    if (phones.length > 0) step(pick(random, phones), evening, random)
  }

const alive = ({ phones }: Venue) => phones.filter(({ page }) => page.alive)

export function startGame(
  host: Phone,
  { venue, models }: Evening,
  random: Random,
  model = pick(random, models),
) {
  const { match, matches } = host.view.room
  if (match) host.client.command({ type: 'end', match: match.id })
  host.client.command({ type: 'choose', game: model.game.id, settings: model.settings(random) })
  host.client.command({ type: 'start', after: matches })
  venue.run(50)
}

function everyoneMoves({ venue, models }: Evening, random: Random) {
  for (const { page } of venue.phones.filter(({ isAwake }) => isAwake)) {
    for (const client of [page.client, ...page.riders.values()]) {
      const { view } = client
      const model = models.find(({ game }) => game.id === view?.room.game)
      if (!model || !view?.game || client.state.is !== 'live') continue
      const hurries = view.me.hosts && random() < 0.1
      const action = hurries
        ? model.hostMove(view.game, view.me)
        : model.move(view.game, view.me, client.roomTime(), random)
      if (action === null) continue
      if (model.game.isStream?.(action)) client.stream(action)
      else client.act(action)
    }
  }
}

/** The steps of a move, each by the first moment at which it has been taken. */
const MOVE_STEPS: ((host: Phone, heir: Phone) => unknown)[] = [
  () => true,
  (host) => host.worker?.room.state.move?.stage === 'sending',
  (_, { device }) => device.role.is === 'guest' && device.role.holds,
  (host) => host.worker?.room.state.move?.stage === 'given',
  (host) => host.savedRoom === null,
  (host) => !host.worker,
  (_, heir) => heir.device.role.is === 'starting',
  (_, heir) => heir.worker,
  (_, heir) => heir.savedRoom,
]

const CRASHES: ((host: Phone, heir: Phone) => void)[] = [
  (host) => host.kill(),
  (_, heir) => heir.kill(),
  (host) => host.reload(),
  (_, heir) => heir.reload(),
  (_, heir) => (heir.client.link as { fail?(): void } | null)?.fail?.(),
  (_, heir) => void (heir.side = 2),
]

export const MOVE_FAULTS = MOVE_STEPS.flatMap((isAt, step) =>
  CRASHES.map((crash, kind) => ({
    name: `fault ${kind} at step ${step}`,
    run(venue: Venue, host: Phone, heir: Phone) {
      venue.beginMove(host, heir)
      const tookMs = venue.runUntil(() => isAt(host, heir), 1500, 1)
      crash(host, heir)
      return tookMs !== null
    },
  })),
)

const moving = (step: (venue: Venue, host: Phone, heir: Phone, random: Random) => void) =>
  oneOf(awakeHosts, (host, { venue }, random) => {
    const { able } = host.view.room.helm
    const isAble = ({ client }: Phone) =>
      able.includes(client.view?.me.id ?? '') &&
      client.view!.room.helm.reign.id === host.worker!.reign.id
    const heirs = venue.phones.filter(isAble)
    if (heirs.length > 0) step(venue, host, pick(random, heirs), random)
  })

export function carryOn(venue: Venue, random: Random) {
  const offering = venue.phones.filter(({ isAwake, device }) => isAwake && device.prospects.offers)
  if (offering.length > 0) pick(random, offering).device.carryOn()
  return offering
}

/** Each kind of step, with how often it is drawn. */
export const STEPS = {
  play: [
    30,
    (evening, random) => {
      for (let turn = randomIndex(random, 12); turn >= 0; turn--) {
        everyoneMoves(evening, random)
        evening.venue.run(100 + randomIndex(random, 500))
      }
    },
  ],
  playOn: [
    12,
    oneOf(awakeHosts, (host, evening, random) => {
      const { match, matches, carriesOn } = host.view.room
      if (match && !match.finished) return host.client.command({ type: 'resume' })
      if (carriesOn === 0 || match) return startGame(host, evening, random)
      const done = evening.judge.expectCarryOn(host)
      evening.venue.command({ type: 'start', after: matches }, host)
      done()
    }),
  ],
  changeGame: [1, oneOf(awakeHosts, startGame)],
  wait: [6, ({ venue }, random) => venue.run(randomIndex(random, 9000))],
  move: [
    5,
    moving((venue, host, heir, random) => venue.beginMove(host, heir, randomIndex(random, 1500))),
  ],
  moveAndCrash: [
    5,
    moving((venue, host, heir, random) => pick(random, MOVE_FAULTS).run(venue, host, heir)),
  ],
  hostDies: [3, oneOf(awakeHosts, (host) => host.kill())],
  hostSleeps: [3, oneOf(awakeHosts, (host) => host.freeze())],
  hostReloads: [2, oneOf(awakeHosts, (host) => host.reload())],
  phoneDies: [1, oneOf(alive, (phone) => phone.kill())],
  phoneSleeps: [2, oneOf(alive, (phone) => phone.freeze())],
  phoneReloads: [2, oneOf(alive, (phone) => phone.reload())],
  wake: [6, ({ venue }) => venue.phones.forEach((phone) => phone.thaw())],
  reopen: [
    5,
    oneOf(
      ({ phones }) => phones.filter(({ page }) => !page.alive),
      (phone) => phone.open(),
    ),
  ],
  scan: [
    6,
    oneOf(
      ({ phones }) => phones.filter(({ isLost }) => isLost),
      (phone, { venue }, random) => {
        const hosts = awakeHosts(venue).filter(({ side }) => side === phone.side)
        if (hosts.length > 0) phone.dial(pick(random, hosts))
      },
    ),
  ],
  split: [
    4,
    ({ venue }, random) => venue.phones.forEach((one) => (one.side = randomIndex(random, 2))),
  ],
  cutOff: [1, oneOf(alive, (phone) => void (phone.side = 3))],
  heal: [6, ({ venue }) => venue.phones.forEach((phone) => (phone.side = 0))],
  carryOn: [
    10,
    ({ venue }, random) => {
      if (!venue.phones.some(({ isAwake, client }) => isAwake && client.state.is !== 'live')) return
      venue.runUntil(() => venue.phones.some(({ device }) => device.prospects.offers), 18_000, 500)
      const offering = carryOn(venue, random)
      // Two may tap at once.
      if (offering.length > 1 && random() < 0.3) pick(random, offering).device.carryOn()
    },
  ],
  join: [
    1.5,
    oneOf(awakeHosts, (host, { venue }, random) => {
      const [watch, firefox] = [random() < 0.3, random() < 0.2]
      if (venue.phones.length < MAX_PHONES)
        venue.join(`Late ${venue.phones.length}`, { host, watch, firefox })
    }),
  ],
  addSeat: [
    0.7,
    oneOf(awakeHosts, ({ client }) =>
      client.command({ type: 'addSeat', name: 'Kit', kind: 'local' }),
    ),
  ],
  slowAir: [1, ({ venue }, random) => void (venue.air.slowestMs = pick(random, [20, 20, 300]))],
} satisfies Record<string, [number, Step]>
