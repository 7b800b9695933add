import type { SeatId } from '../engine/player'
import type { Checkpoint } from '../engine/room/checkpoint'
import type { Contacts } from './contacts'
import type { Status } from './frames'
import type { Self } from './ground'
import { mayCarryOn, type Outlook } from './role'

/** What this device's screen may offer or say about the host. */
export interface Prospects {
  readonly offers: boolean
  /** The stand-ins that offer to carry on. */
  readonly others: readonly SeatId[]
  /** It has lost the host and holds a checkpoint, so other guests may pair with it. */
  readonly standsIn: boolean
  /** It has reached another device that is waiting too. */
  readonly hasCompany: boolean
  /** Another room with this code runs, and neither will yield by itself. */
  readonly hasEqual: boolean
}

export const NO_PROSPECTS: Prospects = {
  offers: false,
  others: [],
  standsIn: false,
  hasCompany: false,
  hasEqual: false,
}

export function outlookOf(
  contacts: Contacts,
  checkpoint: Checkpoint | null,
  silentMs: number | null,
): Outlook {
  return {
    silentMs,
    checkpoint: checkpoint && {
      term: checkpoint.snapshot.reign.term,
      at: checkpoint.snapshot.roomTime,
      alone: checkpoint.alone,
    },
    others: contacts.heard().map((contact) => {
      const { is, holds } = contact.status
      return { is, holds, trusted: contacts.wayTo(contact).by !== 'stranger' }
    }),
  }
}

/** What a device tells the others. */
export function statusOf({ running, client, role }: Self, outlook: Outlook): Status {
  const { checkpoint } = outlook
  return {
    is: running ? 'hosting' : client.state.is === 'live' ? 'linked' : 'lost',
    reign: running?.reign ?? client.view?.room.helm.reign ?? null,
    holds: checkpoint && { term: checkpoint.term, at: checkpoint.at },
    offers: mayCarryOn(outlook),
    word: role.is === 'guest' ? role.gave : null,
  }
}

/** What it tells its own screen. */
export function prospectsOf(contacts: Contacts, outlook: Outlook, hasEqual: boolean): Prospects {
  const { checkpoint, silentMs, others } = outlook
  if (silentMs === null) return { ...NO_PROSPECTS, hasEqual }
  const offering = contacts
    .heard()
    .flatMap(({ status, origin }) => (status.offers && origin.peer) || [])
  return {
    offers: mayCarryOn(outlook),
    others: [...new Set(offering)].sort(),
    standsIn: checkpoint !== null,
    hasCompany: others.some(({ is }) => is === 'lost'),
    hasEqual,
  }
}
