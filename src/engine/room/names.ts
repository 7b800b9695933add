// Names that wait for an answer, in a room that asks before seating.
import type { SteeringCommand } from '../commands'
import { STALE } from '../game'
import { nameProblem, tidyName } from '../name'
import type { Viewer, WaitingName } from '../roomView'
import type { Outcome } from './match'
import { comeIn, removeMember, rename } from './seats'
import { findMember, update, updateMember, type Member, type Room } from './state'

/** A member's own wish. Those who steer need ask nobody, and a name at the door is unseen anyway. */
export function changeOwnName(room: Room, sender: Viewer, member: Member, name: string): Outcome {
  if (sender.steers || member.outside) return rename(room, member, name)
  if (member.named) return 'name-set'
  return room.state.asksFirst ? askForName(room, member, name) : rename(room, member, name)
}

export function askForName(room: Room, member: Member, name: string): Outcome {
  const [problem, tidy] = [nameProblem(name), tidyName(name)]
  if (!problem) updateMember(room, member.id, { wantedName: tidy === member.name ? null : tidy })
  return problem
}

/** The host's choice, which the member cannot undo. */
export function setName(room: Room, member: Member, name: string): Outcome {
  const problem = rename(room, member, name)
  if (!problem) updateMember(room, member.id, { named: true })
  return problem
}

export function askFirst(room: Room, on: boolean): void {
  update(room, { asksFirst: on })
  for (const member of on ? [] : room.state.members) {
    if (member.wantedName !== null) rename(room, member, member.wantedName)
  }
}

function nameThatWaits({ state }: Room, member: Member): string | null {
  if (!member.outside) return member.wantedName
  return state.asksFirst && !state.locked && member.presence !== 'gone' ? member.name : null
}

export function answerName(
  room: Room,
  { id, name, accept }: Extract<SteeringCommand, { type: 'answerName' }>,
): Outcome {
  const member = findMember(room, id)
  if (!member || nameThatWaits(room, member) !== name) return STALE
  if (accept && member.outside) return comeIn(room, member) ? null : 'room-full'
  if (accept) return rename(room, member, name)
  if (member.outside) removeMember(room, member)
  else updateMember(room, id, { wantedName: null })
  return null
}

/** Everyone can see a table, so where a remote steers, only its holder reads the names that wait. */
export function readsNames(room: Room, { steers, seat }: Pick<Viewer, 'steers' | 'seat'>): boolean {
  const { asksFirst, remote } = room.state
  return steers && !(asksFirst && seat === null && remote !== null)
}

export function waitingNames(room: Room, withNames: boolean): WaitingName[] {
  return room.state.members.flatMap((member) => {
    const name = nameThatWaits(room, member)
    const was = member.outside ? null : member.name
    return name === null ? [] : { id: member.id, name: withNames ? name : null, was }
  })
}
