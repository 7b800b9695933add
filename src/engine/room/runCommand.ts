import { stopClock } from '../clock'
import { drawCode } from '../code'
import {
  isEveningCommand,
  isHostCommand,
  isOwnCommand,
  isProgrammeCommand,
  type CheckedCommand,
  type HostCommand,
  type OwnCommand,
  type SteeringCommand,
} from '../commands'
import { NOT_STEERING, STALE } from '../game'
import type { SeatId } from '../player'
import type { Viewer } from '../roomView'
import { choose, followProgramme } from './choose'
import { letBack } from './door'
import { dropGift, give } from './gifts'
import { claimSeat, giveSeat } from './handover'
import { noteBreak } from './helm'
import { endMatch, isFinished, resumeClock, type Outcome } from './match'
import { answerMove, askToMove, giveWay, holdParcel, isMoving } from './move'
import { answerName, askFirst, changeOwnName, setName } from './names'
import { changeProgramme } from './programme'
import { addSeat, carry } from './riders'
import { runEvening } from './runEvening'
import { bringSeat, forgetTheGone, removeMember } from './seats'
import { reviewLesson, start, turnLesson } from './start'
import { findMember, nextItem, update, updateMember, type Room } from './state'

const WHILE_MOVING: readonly CheckedCommand['type'][] = [
  'holdParcel',
  'reach',
  'senses',
  'knows',
  'tableLanguage',
  'close',
]

export function runCommand(room: Room, sender: Viewer, command: CheckedCommand): Outcome {
  if (isMoving(room) && !WHILE_MOVING.includes(command.type)) return 'moving'
  if (isOwnCommand(command)) return runOwn(room, sender, command)
  if (isHostCommand(command)) return sender.hosts ? runAsHost(room, command) : 'host-only'
  if (!sender.steers) return NOT_STEERING
  const outcome = isProgrammeCommand(command)
    ? changeProgramme(room, command)
    : isEveningCommand(command)
      ? runEvening(room, command)
      : steer(room, command)
  followProgramme(room)
  reviewLesson(room)
  forgetTheGone(room)
  return outcome
}

function runOwn(room: Room, sender: Viewer, command: OwnCommand): Outcome {
  if (command.type === 'give') return give(room, sender, command)
  if (command.type === 'dropGift') return dropGift(room, sender, command)
  if (command.type === 'addSeat') return addSeat(room, sender, command)
  if (command.type === 'tableLanguage') {
    if (sender.announces) room.tableLanguage = command.language
    return null
  }
  const id = ('seat' in command && command.type !== 'claim' && command.seat) || sender.id
  const member = findMember(room, id)
  if (!member) return 'no-such-seat'
  const isTheirs = member.kind !== 'device' && (sender.steers || sender.carries.includes(member.id))
  if (id !== sender.id && !isTheirs) return NOT_STEERING
  if (command.type === 'claim') return claimSeat(room, member.id, command.seat)
  if (command.type === 'rename') return changeOwnName(room, sender, member, command.name)
  if (command.type === 'answerMove') return answerMove(room, member.id, command.accept)
  if (command.type === 'holdParcel') return holdParcel(room, member.id, command.word)
  if (command.type === 'sitOut') updateMember(room, member.id, { sittingOut: command.out })
  else if (command.type === 'enlarge') updateMember(room, member.id, { large: command.on })
  else if (command.type === 'seatLanguage')
    updateMember(room, member.id, { language: command.language })
  else if (command.type === 'knows') updateMember(room, member.id, { knows: command.games })
  else if (command.type === 'senses') noteSensor(room, member.id)
  else if (command.type === 'standDown') noteBreak(room, member.id, { standsIn: false })
  else if (sender.hosts && id === sender.id) return 'bad-action'
  else removeMember(room, member, 'left')
  return null
}

function noteSensor(room: Room, id: SeatId): void {
  room.sensing = [...room.sensing.filter((other) => other !== id && findMember(room, other)), id]
}

function runAsHost(room: Room, command: HostCommand): Outcome {
  if (command.type === 'move') return askToMove(room, command.to)
  if (command.type === 'giveRemote') {
    const { to } = command
    const member = findMember(room, to)
    const isGuest =
      member?.kind === 'device' && member.number !== null && to !== room.state.hostSeat
    if (to !== null && !isGuest) return 'no-such-seat'
    update(room, { remote: to })
  } else if (command.type === 'offer') room.offer = JSON.stringify(command.items ?? null)
  else if (command.type === 'recode') update(room, { code: drawCode(room.random) })
  else if (command.type === 'reach') room.reach = command.reach
  else if (command.type === 'giveWay') giveWay(room)
  else update(room, { closed: true })
  return null
}

function steer(room: Room, command: SteeringCommand): Outcome {
  const { match, choice, clock, hostSeat } = room.state
  if ('match' in command && command.match !== match?.id) return STALE
  switch (command.type) {
    case 'choose':
      return nextItem(room) ? STALE : choose(room, command.game, command.settings)
    case 'configure':
      if (match || nextItem(room) || choice?.game !== command.game) return STALE
      return choose(room, command.game, command.settings)
    case 'start':
      return start(room, command)
    case 'turnLesson':
      return turnLesson(room, command)
    case 'end':
      endMatch(room)
      return null
    case 'pause':
      if (!match || isFinished(room)) return STALE
      update(room, { clock: stopClock(clock, room.hostTime) })
      return null
    case 'resume':
      if (clock.shift !== null || (command.pausedAt ?? clock.floor) !== clock.floor) return STALE
      resumeClock(room)
      return null
    case 'renamePlayer':
    case 'remove': {
      const member = findMember(room, command.id)
      if (!member || member.id === hostSeat) return 'no-such-seat'
      if (command.type === 'renamePlayer') return setName(room, member, command.name)
      removeMember(room, member, 'removed')
      return null
    }
    case 'askFirst':
      askFirst(room, command.on)
      return null
    case 'answerName':
      return answerName(room, command)
    case 'ease':
      if (!findMember(room, command.id)) return 'no-such-seat'
      updateMember(room, command.id, { easier: command.on })
      return null
    case 'carry':
      return carry(room, command.id, command.by)
    case 'giveSeat':
      return giveSeat(room, command.seat, command.to, command.dealAgain)
    case 'refuseSeat':
      return claimSeat(room, command.to, null)
    case 'letBack':
      return letBack(room, command.id)
    case 'bringSeat': {
      const member = findMember(room, command.id)
      if (member?.kind !== 'local' || member.presence !== 'dropped') return 'seat-not-dropped'
      bringSeat(room, member.id)
      return null
    }
    case 'lock':
      update(room, { locked: command.locked })
      return null
  }
}
