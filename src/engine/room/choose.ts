import { diff } from '../patch'
import { readChoice } from './choice'
import { giveUpProgress } from './evening'
import { endMatch, guarded, isFinished, type Outcome } from './match'
import { removeMember } from './seats'
import { nextItem, update, type Choice, type Room } from './state'

/** The choice, or why there is none. */
export function checkChoice(room: Room, id: string, sent: unknown): Choice | string {
  const game = room.games.find((known) => known.id === id)
  if (!game) return 'unknown-game'
  return guarded(room, 'bad-settings' as const, () => readChoice(room, game, sent))
}

export function choose(room: Room, id: string, sent: unknown): Outcome {
  if (room.state.match && !isFinished(room)) return 'in-match'
  const choice = checkChoice(room, id, sent)
  if (typeof choice === 'string') return choice
  endMatch(room)
  setChoice(room, choice)
  return null
}

/** Between matches, the room's game is the programme's next. */
export function followProgramme(room: Room): void {
  const { match, choice } = room.state
  const next = nextItem(room)?.choice
  if (!match && next && next !== choice) setChoice(room, next)
}

function setChoice(room: Room, choice: Choice): void {
  const { choice: before, evening, members } = room.state
  const isSame = before?.game === choice.game && diff(before.sent, choice.sent) === undefined
  update(room, { choice, evening: isSame ? evening : giveUpProgress(evening) })
  // Bots were added for one game, and do not follow the room to another.
  if (before && before.game !== choice.game) {
    for (const member of members) {
      if (member.kind === 'bot' && member.presence !== 'gone') removeMember(room, member)
    }
  }
}
