import type { RoomClient } from '../../src/client/roomClient'
import type { Standings } from '../../src/engine/game'
import { randomIndex, type Random } from '../../src/engine/random'
import { takeSnapshot } from '../../src/engine/room/snapshot'
import type { Wire } from '../support/wire'
import { World } from '../support/world'
import type { GameModel } from './model'
import { refereed, type Books } from './referee'

/** Someone with a phone, as the simulator knows them apart from the room's own records. */
export interface Person {
  readonly token: string
  readonly watch: boolean
  client: RoomClient
  /** What the room first called them. Only a hand-over may change it. */
  id: string | null
  /** They left, were removed, or their seat was handed on. */
  out: boolean
}

/** One simulated evening: a world, the people in it, and the simulator's own books. */
export class Party {
  readonly world: World
  readonly people: Person[] = []
  readonly owners = new Map<Wire, Person>()
  /** By match. */
  readonly standings = new Map<number, Standings>()
  readonly books: Books = {
    actionsOwed: 0,
    actionsTaken: 0,
    onStandings: (standings) => this.standings.set(this.world.room.state.match!.id, standings),
  }
  /** Actions that were sent, to be sent again when their moment has passed. */
  readonly oldActions: { person: Person; match: number; action: unknown }[] = []
  private lastSave: { state: World['room']['state']; snapshot: unknown } | null = null

  constructor(
    readonly models: readonly GameModel[],
    options: { hostName: string | null; seed: number },
  ) {
    const games = models.map((model) => refereed(model, this.books))
    this.world = new World(games, options)
    this.world.onReceive = (frame) => (this.books.actionsOwed = frame.includes('"act"') ? 1 : 0)
  }

  get model(): GameModel | undefined {
    return this.models.find(({ game }) => game.id === this.world.room.state.choice?.game)
  }

  get here() {
    return this.people.filter((person) => !person.out)
  }

  join(random: Random, watch = false) {
    const token = this.world.newToken()
    const person: Person = { token, watch, client: null!, id: null, out: false }
    this.people.push(person)
    this.openPage(person, random)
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
    const { members, matches, evening, choice, match } = this.world.room.state
    const saved = this.lastSave?.state
    const onlyPlay =
      saved?.members === members &&
      saved.matches === matches &&
      saved.evening === evening &&
      saved.choice === choice &&
      saved.match?.id === match?.id
    if (!onlyPlay) this.save()
    this.world.restartHost(structuredClone(this.lastSave!.snapshot))
    this.lastSave = null
  }
}
