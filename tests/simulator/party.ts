import assert from 'node:assert/strict'
import type { RoomClient } from '../../src/client/roomClient'
import { randomIndex, type Random } from '../../src/engine/random'
import { takeSnapshot } from '../../src/engine/room/snapshot'
import type { Wire } from '../support/wire'
import { World } from '../support/world'
import type { GameModel } from './model'
import { refereed, type Books, type MatchResult } from './referee'

/** Someone with a phone, as the simulator knows them apart from the room's own records. */
export interface Person {
  readonly token: string
  readonly watch: boolean
  client: RoomClient
  /** What the room first called them. Only being given a seat may change it. */
  id: string | null
  /** They left, were removed, or their seat was handed on. */
  out: boolean
  /** The secret that they were shown of each deal. */
  readonly seen: Map<string, string>
}

/** One simulated evening: a world, the people in it, and the simulator's own books. */
export class Party {
  readonly world: World
  readonly people: Person[] = []
  readonly owners = new Map<Wire, Person>()
  /** By match. */
  readonly results = new Map<number, MatchResult>()
  /** The seats that turned out to be somebody's second, and the seat that each became. */
  readonly mergedInto = new Map<string, string>()
  readonly books: Books = {
    actionsOwed: 0,
    senderSteers: false,
    onAction: () => {},
    actionsTaken: 0,
    onResult: (result) => this.results.set(this.world.room.state.match!.id, result),
  }
  /** Actions that were sent, to be sent again when their moment has passed. */
  readonly oldActions: { person: Person; match: number; action: unknown }[] = []
  /** Whom the host last gave the remote, and who has not lost it since. */
  remote: string | null = null
  /** The page on each wire, and the taps of each page that the rules have been given. */
  readonly pages = new Map<Wire, RoomClient>()
  private readonly tapsTaken = new Map<RoomClient | undefined, Set<number>>()
  private lastSave: { state: World['room']['state']; snapshot: unknown } | null = null

  constructor(
    readonly models: readonly GameModel[],
    options: { hostName: string | null; seed: number },
  ) {
    const games = models.map((model) => refereed(model, this.books))
    this.world = new World(games, options)
  }

  /** Tells the referee about the frame that the host is about to read. */
  expect(frame: string, wire: Wire) {
    const page = this.pages.get(wire)
    const tap = Number(/"tap":(\d+)}$/.exec(frame)?.[1])
    this.books.actionsOwed = frame.includes('"act"') ? 1 : 0
    this.books.senderSteers = this.steers(wire)
    this.books.onAction = () => {
      if (!page || !tap) return
      const taken = this.tapsTaken.get(page) ?? new Set()
      assert.ok(!taken.has(tap), 'a tap counted twice')
      this.tapsTaken.set(page, taken.add(tap))
    }
  }

  steers(wire: Wire) {
    const person = this.owners.get(wire)
    const member = this.world.room.state.members.find(({ token }) => token === person?.token)
    return !person || (member !== undefined && member.id === this.remote)
  }

  /** The host's screen, or now and then the remote's. */
  steerer(random: Random) {
    const holder = this.here.find(({ id }) => id !== null && id === this.remote)
    return holder?.client.view && random() < 0.7 ? holder.client : this.world.host
  }

  get model(): GameModel | undefined {
    return this.models.find(({ game }) => game.id === this.world.room.state.choice?.game)
  }

  get here() {
    return this.people.filter((person) => !person.out)
  }

  join(random: Random, watch = false) {
    const token = this.world.newToken()
    const person: Person = { token, watch, client: null!, id: null, out: false, seen: new Map() }
    this.people.push(person)
    this.openPage(person, random)
    return person
  }

  /** A reload, or a second tab. */
  openPage(person: Person, random: Random) {
    const { token, watch } = person
    const skewMs = randomIndex(random, 600_000)
    person.client = this.world.page({ token, name: 'Sam', watch, code: null }, skewMs)
    this.dial(person, random)
  }

  dial(person: Person, random: Random, slowestMs = random() < 0.2 ? 400 : 20) {
    const wire = this.world.connect(person.client, () => randomIndex(random, slowestMs))
    this.owners.set(wire, person)
    this.pages.set(wire, person.client)
  }

  wireOf({ client }: Pick<Person, 'client'>) {
    return [...this.world.wires.values()].find((wire) => wire.link === client.link)
  }

  save() {
    const { room } = this.world
    this.lastSave = { state: room.state, snapshot: takeSnapshot(room) }
  }

  /** Loses the play since the last save. Joining is left out of that, to keep the books simple. */
  crash() {
    const { members, matches, evening, choice, match, remote } = this.world.room.state
    const saved = this.lastSave?.state
    const onlyPlay =
      saved?.members === members &&
      saved.matches === matches &&
      saved.evening === evening &&
      saved.choice === choice &&
      saved.remote === remote &&
      saved.match?.id === match?.id
    if (!onlyPlay) this.save()
    this.world.restartHost(structuredClone(this.lastSave!.snapshot))
    this.lastSave = null
  }
}
