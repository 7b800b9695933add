import * as v from 'valibot'
import { stopClock } from '../clock'
import { drawCode } from '../code'
import type { CheckedCommand } from '../commands'
import { STALE } from '../game'
import type { SeatId } from '../player'
import { endMatch, guarded, isFinished, resumeClock, startMatch, type Outcome } from './match'
import { addMember, forgetTheGone, handOver, removeMember, rename } from './seats'
import { findMember, update, updateMember, type Room } from './state'

type OwnCommand = Extract<CheckedCommand, { type: 'leave' | 'sitOut' | 'rename' }>
type HostCommand = Exclude<CheckedCommand, OwnCommand>

export interface Sender {
  readonly id: SeatId | null
  readonly host: boolean
}

export function runCommand(room: Room, sender: Sender, command: CheckedCommand): Outcome {
  if (command.type === 'leave' || command.type === 'sitOut' || command.type === 'rename') {
    return runOwn(room, sender, command)
  }
  if (!sender.host) return 'host-only'
  const outcome = runHosts(room, command)
  forgetTheGone(room)
  return outcome
}

function runOwn(room: Room, sender: Sender, command: OwnCommand): Outcome {
  const id = (command.type === 'sitOut' ? command.seat : undefined) ?? sender.id
  const member = findMember(room, id)
  if (!member) return 'no-such-seat'
  if (id !== sender.id && !(sender.host && member.token === null)) return 'host-only'

  if (command.type === 'rename') return rename(room, member, command.name)
  if (command.type === 'sitOut') updateMember(room, member.id, { sittingOut: command.out })
  else if (sender.host) return 'bad-action'
  else removeMember(room, member)
  return null
}

function runHosts(room: Room, command: HostCommand): Outcome {
  const { match, clock, hostSeat } = room.state
  switch (command.type) {
    case 'choose':
      return choose(room, command.game, command.settings)
    case 'start':
      return startMatch(room, command.after, command.without)
    case 'end':
      if (match?.id !== command.match) return STALE
      endMatch(room)
      return null
    case 'pause':
      if (!match || isFinished(room)) return STALE
      update(room, { clock: stopClock(clock, room.hostTime) })
      return null
    case 'resume':
      if (clock.shift !== null) return STALE
      resumeClock(room)
      return null
    case 'remove': {
      const member = findMember(room, command.id)
      if (!member || member.id === hostSeat) return 'no-such-seat'
      removeMember(room, member, 'removed')
      return null
    }
    case 'addSeat': {
      const { name, kind } = command
      const member = addMember(room, { name, kind, token: null, watching: false })
      return typeof member === 'string' ? member : null
    }
    case 'handOver':
      return handOver(room, command.seat, command.to)
    case 'lock':
      update(room, { locked: command.locked })
      return null
    case 'resetEvening':
      update(room, { evening: {} })
      return null
    case 'recode':
      update(room, { code: drawCode(room.random) })
      return null
    case 'close':
      update(room, { closed: true })
      return null
  }
}

function choose(room: Room, id: string, input: unknown): Outcome {
  const { match, choice, members } = room.state
  const game = room.games.find((known) => known.id === id)
  if (!game) return 'unknown-game'
  if (match && !isFinished(room)) return 'in-match'
  const settings = guarded(room, null, () => v.safeParse(game.settings, input ?? {}))
  if (!settings?.success) return 'bad-settings'

  endMatch(room)
  update(room, { choice: { game: id, settings: settings.output } })
  // Bots were added for one game, and do not follow the room to another.
  if (choice && choice.game !== id) {
    for (const member of members) {
      if (member.kind === 'bot' && member.presence !== 'gone') removeMember(room, member)
    }
  }
  return null
}
