import assert from 'node:assert/strict'
import { diff } from '../../../src/engine/patch'
import { betweenRounds } from '../../../src/engine/room/checkpoint'
import { eveningSoFar } from '../../../src/engine/room/match'
import { isMoving } from '../../../src/engine/room/move'
import type { GivenRoom } from '../../../src/engine/room/snapshot'
import type { Room } from '../../../src/engine/room/state'
import { roomView } from '../../../src/engine/room/views'
import { TABLE } from '../../support/rules'
import type { AirLink } from '../../support/venue/air'
import type { Page } from '../../support/venue/page'
import type { Phone } from '../../support/venue/phone'
import type { Venue } from '../../support/venue/venue'
import type { SimulatedWorker } from '../../support/venue/worker'
import type { GameModel } from '../model'

/** A round that was finished, with the scores that it left. Rooms that share a past share these. */
interface Entry {
  readonly mark: string
  readonly scores: string
}

const TOKEN = /[0-9a-f]{32}/g

/** The judge's own reading of how many rounds a match has finished, and of their totals. */
function finishedIn({ state: { match, choice } }: Room): [rounds: number, totals: unknown] {
  const state = match?.state as { played; last; totalPoints } | undefined
  if (!state) return [0, null]
  if (choice!.game === 'spyfall') return [state.played.length, state.played]
  if (choice!.game === 'joust') return [state.last?.number ?? 0, state.totalPoints]
  return [Number(match!.counted), match!.id]
}

const scoresOf = (room: Room) =>
  JSON.stringify(
    eveningSoFar(room).results.map(({ rounds }) => rounds.map((one) => Object.entries(one).sort())),
  )

/** Judges a venue from outside: each frame, each room that starts, and the whole after each step. */
export class Judge {
  readonly counts = { moves: 0, 'carried on': 0, rounds: 0 }
  /** The rounds that were finished while everyone was in one room. No fault may cost these. */
  private safe: readonly Entry[] = []
  /** By the phone that hosts them, and for a stand-in the least that its checkpoint must hold. */
  private readonly ledgers = new Map<Phone, readonly Entry[]>()
  private readonly owed = new Map<Phone, readonly Entry[]>()
  private readonly reigns = new Map<
    string,
    { room: Room; phone: Phone; ledger: readonly Entry[] }
  >()
  private readonly carried = new WeakMap<Room, string>()
  private readonly seen = new WeakMap<Room, unknown>()
  /** The phone whose host each token was given to. */
  private readonly tokens = new Map<string, Phone>()
  private readonly greeted = new WeakSet<AirLink>()

  constructor(
    private readonly venue: Venue,
    private readonly models: readonly GameModel[],
  ) {
    const [first] = venue.phones
    this.tokens.set(first.keyring.token, first)
    venue.air.onSend = (link, frame) => this.frame(link, frame)
    venue.air.onClose = (link) => this.closing(link)
    venue.onStep = (worker) => this.step(worker)
    venue.onStart = (room, given, page) => this.start(room, given, page)
  }

  afterStep() {
    const { faults, hosts, phones } = this.venue
    if (faults.length > 0) throw faults[0]
    for (const { client } of phones)
      assert.equal(client.state.reason, undefined, 'a guest was sent away')
    for (const host of hosts) {
      const { room } = host.worker!
      this.secrecy(room)
      for (const phone of phones.filter((one) => this.isInStep(one, host))) {
        if (room.state.standIns.includes(phone.id))
          this.owed.set(phone, this.ledgers.get(host) ?? [])
      }
    }
    if (this.isOneRoom() && hosts[0].worker!.room.state.standIns.length > 0) {
      this.noRoundIsLost()
      this.safe = this.ledgers.get(hosts[0]) ?? []
    }
  }

  isOneRoom(phones = this.venue.phones) {
    const [host, ...rivals] = this.venue.hosts
    if (!host?.isAwake || rivals.length > 0 || isMoving(host.worker!.room)) return false
    return phones.every((one) => one === host || this.isInStep(one, host))
  }

  noRoundIsLost() {
    const ledger = this.ledgers.get(this.venue.hosts[0]) ?? []
    assert.ok(
      this.safe.every((entry, at) => ledger[at] === entry),
      'a round from before the split was lost',
    )
  }

  /** It is linked to that host, and has been told all that there is. */
  private isInStep({ isAwake, client }: Phone, host: Phone) {
    const link = client.link as AirLink | null
    if (!isAwake || client.state.is !== 'live' || link?.other.page !== host.page) return false
    const isTold = link.other.outgoing.every((frame) => frame?.includes('"ping"'))
    const { room } = host.worker!
    const me = room.state.members.find(({ id }) => id === client.view!.me.id)
    if (!isTold || link.other.closed || me?.presence !== 'present') return false
    return diff(client.view!.room, roomView(room, client.view!.me.steers)) === undefined
  }

  private frame(link: AirLink, frame: string) {
    if (frame.includes('"t":"p') && frame.length < 90) return
    const to = link.other.page.phone
    if (frame.startsWith('{"t":"hello"') && !frame.includes('"status"')) {
      const others = [...link.page.links].filter((one) => this.greeted.has(one))
      assert.ok(
        others.every(({ other }) => other.page.phone === to),
        'a guest follows two hosts',
      )
      this.greeted.add(link)
      const { token } = JSON.parse(frame)
      if (!this.tokens.has(token)) this.tokens.set(token, to)
    }
    for (const token of frame.match(TOKEN) ?? []) {
      assert.equal(this.tokens.get(token) ?? to, to, 'a token reached another device than its host')
    }
  }

  private closing(link: AirLink) {
    const { client, alive } = link.page
    const isRunning = client.state.is === 'live' && link.other.page.phone.worker
    const hadLink = client.link === link && !link.other.closed
    assert.ok(!(alive && isRunning && hadLink) || client.sent, 'a guest left a host that it heard')
  }

  private step({ room, page: { phone } }: SimulatedWorker) {
    const { match, choice, reign } = room.state
    if (this.seen.get(room) === match) return
    this.seen.set(room, match)
    let ledger = this.ledgers.get(phone) ?? []
    const [rounds, totals] = finishedIn(room)
    const mark = `${choice?.game} ${rounds} ${JSON.stringify(totals)}`
    if (match && this.carried.has(room)) {
      assert.equal(mark, this.carried.get(room), 'a match did not carry on from its last round')
      this.carried.delete(room)
    }
    const scores = rounds > 0 && mark !== ledger.at(-1)?.mark ? scoresOf(room) : null
    // A race that nobody ran leaves no result, so there is nothing of it to lose.
    const isVoid = choice?.game === 'typing' && scores === (ledger.at(-1)?.scores ?? '[]')
    if (scores && !isVoid) {
      this.counts.rounds++
      this.ledgers.set(phone, (ledger = [...ledger, { mark, scores }]))
    }
    this.reigns.set(reign.id, { room, phone, ledger })
  }

  /** The next Start must go on with the totals that the checkpoint held. */
  expectCarryOn(host: Phone) {
    const { room } = host.worker!
    const last = this.ledgers.get(host)?.at(-1)
    if (last && roomView(room, true).carriesOn > 0) this.carried.set(room, last.mark)
    return () => this.carried.delete(room)
  }

  private start(room: Room, { opening }: GivenRoom, { phone }: Page) {
    const parent = this.reigns.get(room.state.reign.before.at(-1)!)!
    if (opening === 'moved') {
      this.counts.moves++
      const twin = this.venue.phones.find(
        ({ worker, savedRoom }) =>
          (worker?.room ?? savedRoom)?.state.reign.id === parent.room.state.reign.id,
      )
      assert.equal(twin?.name, undefined, 'a move made two rooms')
      for (const part of ['evening', 'locked', 'remote', 'matches'] as const) {
        assert.equal(
          diff(room.state[part], parent.room.state[part]),
          undefined,
          `a move lost the ${part}`,
        )
      }
      assert.equal(room.state.clock.floor, parent.room.state.clock.floor, 'a move lost time')
      assert.deepEqual(finishedIn(room), finishedIn(parent.room), 'a move lost a round')
      return void this.ledgers.set(phone, parent.ledger)
    }
    this.counts['carried on']++
    const scores = scoresOf(room)
    const held = parent.ledger.findLastIndex((entry) => entry.scores === scores) + 1
    const owed = this.owed.get(phone) ?? []
    const shared = owed.filter((entry) => parent.ledger.includes(entry))
    assert.ok(held >= shared.length, 'a checkpoint lacked a finished round')
    assert.ok(held > 0 || scores === '[]', 'a checkpoint has scores that nobody played for')
    this.ledgers.set(phone, parent.ledger.slice(0, held))
  }

  private secrecy(room: Room) {
    const { match, choice } = room.state
    const model = this.models.find(({ game }) => game.id === choice?.game)
    if (!match || !model) return
    const state = model.twin(match.state, TABLE, choice!.settings, this.venue.random)
    const twin = { ...room, state: { ...room.state, match: { ...match, state } } }
    assert.equal(
      diff(betweenRounds(room), betweenRounds(twin)),
      undefined,
      'a checkpoint holds a secret',
    )
  }
}
