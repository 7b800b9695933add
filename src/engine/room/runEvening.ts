import type { EveningCommand } from '../commands'
import { STALE } from '../game'
import type { Evening } from './evening'
import { endMatch, isFinished, type Outcome } from './match'
import { givePoint, nextEvening, reset, undo, weigh } from './rulings'
import { nextItem, update, type Room } from './state'

export function runEvening(room: Room, command: EveningCommand): Outcome {
  const { evening, match, members } = room.state
  // A match that carries on from earlier rounds would count them again.
  const isPlaying = match !== null && !isFinished(room)
  const change = (next: Evening | null): Outcome => {
    if (next) update(room, { evening: next })
    return next ? null : STALE
  }
  if (command.type === 'playOn') return change(evening.over ? { ...evening, over: false } : null)
  if (command.type === 'newEvening') {
    if (evening.over) update(room, { programme: null })
    return change(evening.over ? nextEvening(evening) : null)
  }
  if (evening.over) return STALE
  switch (command.type) {
    case 'givePoint':
      if (!members.some(({ id, number }) => id === command.seat && number)) return 'no-such-seat'
      return change(givePoint(evening, command.seat, command.points))
    case 'weigh':
      return change(weigh(evening, command.of, command.weight))
    case 'resetEvening':
      return isPlaying ? 'in-match' : change(reset(evening))
    case 'undoRuling':
      return change(undo(evening, command.id))
    case 'endEvening':
      if (command.after !== room.state.matches) return STALE
      endMatch(room)
      if (!nextItem(room)) update(room, { programme: null })
      return change({ ...room.state.evening, over: true })
  }
}
