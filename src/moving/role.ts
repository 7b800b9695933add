// Who is host: the whole of it, with no link, timer or storage.
import type { SeatId } from '../engine/player'
import { isHostedBy, type Reign } from '../engine/reign'

/** How long the host must have been silent before a stand-in offers to carry on. */
export const CARRY_ON_AFTER_MS = 15_000

export type Role =
  /** `holds` is the word that would start the parcel that it has, and `gave` one that it has said. */
  | { readonly is: 'guest'; readonly holds: string | null; readonly gave: string | null }
  | { readonly is: 'starting' }
  | { readonly is: 'host' }
  /** It still runs the room, and has asked a rival to take its guests. `welcomed` once that has agreed. */
  | { readonly is: 'yielding'; readonly ask: string; readonly welcomed: boolean }

export type Happening =
  | { readonly is: 'parcel'; readonly word: string }
  /** A host has shown a room that is not moving here. */
  | { readonly is: 'seated' }
  | { readonly is: 'word'; readonly word: string }
  | { readonly is: 'carry-on'; readonly outlook: Outlook }
  | { readonly is: 'started' | 'failed' }
  | { readonly is: 'outvoted' | 'welcomed' | 'unanswered'; readonly ask: string }
  /** The room's save is gone from this device, and its guests have been told. */
  | { readonly is: 'gave'; readonly word: string | null }

export const GUEST: Role = { is: 'guest', holds: null, gave: null }

/** The same role for a happening that counts for nothing in it. */
export function nextRole(role: Role, happening: Happening): Role {
  if (happening.is === 'gave') {
    return runsRoom(role) ? { is: 'guest', holds: null, gave: happening.word } : role
  }
  switch (role.is) {
    case 'guest':
      if (happening.is === 'parcel') return { ...role, holds: happening.word }
      if (happening.is === 'seated') return GUEST
      if (happening.is === 'word' && happening.word === role.holds) return { is: 'starting' }
      if (happening.is === 'carry-on' && mayCarryOn(happening.outlook)) return { is: 'starting' }
      return role
    case 'starting':
      if (happening.is === 'started') return { is: 'host' }
      return happening.is === 'failed' ? GUEST : role
    case 'host':
      if (happening.is !== 'outvoted') return role
      return { is: 'yielding', ask: happening.ask, welcomed: false }
    case 'yielding':
      if (!('ask' in happening) || happening.ask !== role.ask) return role
      if (happening.is === 'welcomed' && !role.welcomed) return { ...role, welcomed: true }
      return happening.is === 'unanswered' ? { is: 'host' } : role
  }
}

function runsRoom({ is }: Role): boolean {
  return is === 'host' || is === 'yielding'
}

/** A host that has asked to yield takes nobody in, so two can never both give way to each other. */
export function mayWelcome({ is }: Role): boolean {
  return is === 'host'
}

/** Orders the checkpoints of one room: by the term that it would begin, and then by room time. */
export interface Edition {
  readonly term: number
  readonly at: number
}

/** What a guest can see of the room while it has no host. */
export interface Outlook {
  /** Null while the host is heard. */
  readonly silentMs: number | null
  readonly checkpoint: (Edition & { readonly alone: boolean }) | null
  readonly others: readonly {
    readonly is: 'hosting' | 'linked' | 'lost'
    readonly holds: Edition | null
    /** This guest would follow that device, so it has a reason to wait for it. */
    readonly trusted: boolean
  }[]
}

export function mayCarryOn({ silentMs, checkpoint, others }: Outlook): boolean {
  if (!checkpoint || silentMs === null || silentMs < CARRY_ON_AFTER_MS) return false
  const isLater = (other: Edition | null): boolean =>
    other !== null && (other.term - checkpoint.term || other.at - checkpoint.at) > 0
  if (others.some(({ is, holds, trusted }) => trusted && (is !== 'lost' || isLater(holds))))
    return false
  return checkpoint.alone || others.some(({ is }) => is === 'lost')
}

/** How a guest came to a device, which is all that it knows of who that is. */
export type Way =
  /** By the code, a scan or its own host: what a guest has always had to trust. */
  | { readonly by: 'trust' }
  | { readonly by: 'stand-in'; readonly id: SeatId }
  /** Another guest passed the codes, and the host that answered has signed for this seat, or has not. */
  | { readonly by: 'introduction'; readonly isSigned: (reign: Reign) => boolean }
  | { readonly by: 'stranger' }

export function mayFollow(
  guest: { readonly reign: Reign | null; readonly silentMs: number | null; readonly sent: boolean },
  host: Reign,
  way: Way,
): boolean {
  if (way.by === 'stranger') return false
  if (way.by === 'stand-in' && !isHostedBy(host, way.id)) return false
  if (way.by === 'introduction' && !way.isSigned(host)) return false
  const { reign, silentMs, sent } = guest
  if (reign === null || reign.id === host.id) return true
  if (silentMs === null) return false
  // An earlier host that is back has not seen what was played since, and will most likely yield.
  return sent || host.term >= reign.term || silentMs >= CARRY_ON_AFTER_MS
}

/** What a host says of its room when it meets another. */
export interface Standing {
  readonly reign: Reign
  readonly present: number
  readonly seats: number
}

export function hasMajority({ present, seats }: Standing): boolean {
  return present * 2 > seats
}

/** Both have a majority only if seats were added or removed apart. Then a person must choose. */
export function mustYield(own: Standing, rival: Standing): boolean {
  if (hasMajority(own)) return false
  if (hasMajority(rival)) return true
  const lead =
    rival.present - own.present ||
    rival.reign.term - own.reign.term ||
    own.reign.rank - rival.reign.rank
  return lead === 0 ? rival.reign.id < own.reign.id : lead > 0
}
