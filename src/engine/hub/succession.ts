import { MAX_STAND_INS } from '../limits'
import { diff } from '../patch'
import {
  betweenRounds,
  checkpointFor,
  contentIds,
  sealedFor,
  type Checkpoint,
} from '../room/checkpoint'
import { guarded } from '../room/match'
import { takeSnapshot } from '../room/snapshot'
import type { Snapshot } from '../room/snapshotFormat'
import { chosenGame, update, type Room } from '../room/state'
import { hostId } from '../roomView'
import type { Connection } from './connection'
import type { Links } from './links'
import { isLagging } from './publish'

/** Keeps each stand-in's checkpoint current, and sends a room that moves on its way. */
export class Succession {
  private madeFrom: unknown[] = []
  private rounds: unknown
  private base: Snapshot | undefined
  private readonly checkpoints = new Map<string, Checkpoint>()

  constructor(
    private readonly room: Room,
    private readonly links: Links,
  ) {}

  /** Follows the views of the same step, so a result is with the stand-ins once anyone has seen it. */
  publish(): void {
    const { room, links } = this
    const { standIns, move } = room.state
    if (standIns.length === 0 && this.checkpoints.size === 0) return
    this.refresh()
    for (const connection of links.all.values()) {
      const { client } = connection
      if (!client || isLagging(connection, room.hostTime)) continue
      const { id } = client.viewer
      this.sendCheckpoint(connection, this.checkpoints.get(id ?? '') ?? null)
      if (move?.stage !== 'sending' || id === null || id !== move.to) continue
      if (client.parcel === move.word) continue
      client.parcel = move.word
      const snapshot = sealedFor({ ...takeSnapshot(room), paused: !move.running }, id, 0)
      links.send(connection, { t: 'parcel', snapshot, content: contentIds(room), word: move.word })
    }
  }

  /** Says the word. The host keeps a checkpoint of its own, in case the room never arrives. */
  depart(): void {
    const { room, links } = this
    const { to = null, word } = room.state.move ?? {}
    const host = hostId(room.state)
    const own = links.ofDevice(host)
    if (own) {
      this.sendCheckpoint(own, checkpointFor(room, this.refresh(), host, MAX_STAND_INS))
      for (const id of contentIds(room)) {
        links.send(own, { t: 'piece', id, from: 0, text: room.content.get(id) ?? '', more: false })
      }
    }
    for (const connection of links.all.values()) {
      const isParty = connection === own || connection.client?.viewer.id === to
      for (const one of [...connection.riders.values(), connection]) {
        if (one.client) links.send(one, { t: 'moved', to, word: isParty ? word : undefined })
      }
      links.close(connection)
    }
    update(room, { closed: true })
  }

  private sendCheckpoint(connection: Connection, checkpoint: Checkpoint | null): void {
    const { client } = connection
    if (!client) return
    const patch = checkpoint ? diff(client.checkpoint, checkpoint) : undefined
    client.checkpoint = checkpoint
    if (patch !== undefined) this.links.send(connection, { t: 'checkpoint', patch })
  }

  /** It runs at every tap, so it first looks at only as much as it must. */
  private refresh(): Snapshot {
    const { room } = this
    const { match, clock, move, ...lasting } = room.state
    const game = chosenGame(room)
    const from = [...Object.values(lasting), match?.counted]
    const rounds = guarded(room, null, () => {
      return match && [game?.rounds?.(match.state), game?.progress?.(match.state)]
    })
    const isSame = from.every((part, at) => part === this.madeFrom[at])
    if (this.base && isSame && diff(this.rounds, rounds) === undefined) return this.base
    this.madeFrom = from
    this.rounds = rounds

    // Its room time says which of two checkpoints is the later, and moves only when the rest does.
    const next = betweenRounds(room)
    const { base = next } = this
    const isNews = diff(base, { ...next, roomTime: base.roomTime }) !== undefined
    const latest = (this.base = isNews ? next : base)
    this.checkpoints.clear()
    lasting.standIns.forEach((id, rank) => {
      this.checkpoints.set(id, checkpointFor(room, latest, id, rank))
    })
    return latest
  }
}
