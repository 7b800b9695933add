import { seal } from '../keys'
import { distinctName } from '../name'
import type { SeatId } from '../player'
import { nextReign, TABLE_ID } from '../reign'
import { hostId } from '../roomView'
import { eveningSoFar } from './match'
import { takeSnapshot } from './snapshot'
import type { Snapshot } from './snapshotFormat'
import { contentOf, UNCHOSEN, type Member, type Room } from './state'

/** What a stand-in holds: a room that only it could open, and the ids of the content that it names. */
export interface Checkpoint {
  readonly snapshot: Snapshot
  readonly content: readonly string[]
  /** No other guest is there to tell this one whether the host is lost or only out of its reach. */
  readonly alone: boolean
}

/**
 * The room in its lobby, with the match as it stood after its last finished round. It is built from
 * what everyone may know, and leaves out what changes too often to be worth sending.
 */
export function betweenRounds(room: Room): Snapshot {
  const { match, members, voided } = room.state
  return {
    ...takeSnapshot(room),
    members: members.map((member) => ({
      ...member,
      presence: member.presence === 'gone' ? 'gone' : 'present',
      heardAfter: 0,
      keepsake: null,
    })),
    match: null,
    lesson: null,
    paused: false,
    voided: voided || (match !== null && !match.counted),
    evening: eveningSoFar(room, { toCarryOn: true }),
    standIns: [],
  }
}

/** The room as another device would host it, with a seal for every token, and no name that waits. */
export function sealedFor(snapshot: Snapshot, host: SeatId, rank: number): Snapshot {
  const reign = nextReign(snapshot.reign, host, rank)
  const inside = snapshot.members.filter(({ outside }) => !outside)
  const members = snapshot.hostSeat === null ? [...inside, tableAsTv(snapshot)] : inside
  return {
    ...snapshot,
    reign,
    hostSeat: host,
    members: members.map((member) => ({
      ...member,
      wantedName: null,
      token: member.token && seal(member.token, reign.id),
      carrier: member.kind === 'local' ? (member.carrier ?? hostId(snapshot)) : null,
    })),
    formers: snapshot.formers.map((former) => ({ ...former, token: seal(former.token, reign.id) })),
    tableToken: '',
    standIns: [],
  }
}

function tableAsTv({ members, tableToken }: Snapshot): Member {
  const names = members.map(({ name }) => name)
  return {
    ...{ id: TABLE_ID, token: tableToken, name: distinctName('Table', names), kind: 'device' },
    ...{ number: null, watching: true, presence: 'present', sittingOut: false, outside: false },
    ...{ carrier: null, pages: [], games: null, claim: null, keepsake: null },
    ...{ arrival: 0, heardAfter: 0, ...UNCHOSEN },
  }
}

export function contentIds(room: Room): string[] {
  return Object.keys(contentOf(room))
}

export function checkpointFor(room: Room, base: Snapshot, id: SeatId, rank: number): Checkpoint {
  const { members, hostSeat } = room.state
  const isWitness = (member: Member): boolean =>
    member.kind === 'device' && member.presence === 'present' && !member.outside
  // A host that has given the room away is a guest of the one that it gave it to.
  const host = id === hostId(room.state) ? room.state.move?.to : hostSeat
  return {
    snapshot: sealedFor(base, id, rank),
    content: contentIds(room),
    alone: !members.some((one) => isWitness(one) && one.id !== id && one.id !== host),
  }
}
