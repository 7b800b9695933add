// From the tap on Start to a match, by way of the game's lesson where someone is new to it.
import type { SteeringCommand } from '../commands'
import { STALE } from '../game'
import { LESSON_CARDS } from '../limits'
import { dealable } from '../player'
import { followProgramme } from './choose'
import { act, endMatch, startMatch, type Outcome } from './match'
import { rosterOf } from './roster'
import { chosenGame, findMember, update, type Launch, type Room } from './state'

type CommandOf<Type> = Extract<SteeringCommand, { type: Type }>

/** With a programme, it starts the next match of that. */
export function start(room: Room, { after, teach, without, opening }: CommandOf<'start'>): Outcome {
  const before = room.state
  if (after !== before.matches || before.evening.over || before.lesson) return STALE
  endMatch(room)
  followProgramme(room)
  const [lobby, game] = [room.state, teach ? gameToTeach(room, without) : null]
  // Tried even so, since nobody should sit through a lesson for a match that cannot begin.
  const outcome = launch(room, { without, opening })
  if (outcome !== null) room.state = before
  else if (game) room.state = { ...lobby, lesson: { game, card: 0, without, opening } }
  if (outcome === null && game) room.cues = []
  return outcome
}

function gameToTeach(room: Room, without: Launch['without']): string | null {
  const game = chosenGame(room)
  if (!game || room.state.taught.includes(game.id)) return null
  const isNew = dealable(rosterOf(room).seated, game, without).some(
    ({ id, kind }) => kind !== 'bot' && !findMember(room, id)?.knows.includes(game.id),
  )
  return isNew ? game.id : null
}

/** After a refusal, the room is as it was. */
function launch(room: Room, { without, opening }: Launch): Outcome {
  const [state, cues] = [room.state, [...room.cues]]
  let outcome = startMatch(room, without)
  if (outcome === null && opening !== undefined) {
    outcome = act(room, { seat: null, steers: true }, room.state.matches, opening).outcome
  }
  if (outcome !== null) Object.assign(room, { state, cues })
  return outcome
}

export function turnLesson(room: Room, { from, to }: CommandOf<'turnLesson'>): Outcome {
  const { lesson, taught } = room.state
  if (lesson?.card !== from) return STALE
  if (to < LESSON_CARDS) {
    update(room, { lesson: { ...lesson, card: to } })
    return null
  }
  update(room, { lesson: null, taught: [...taught, lesson.game] })
  return launch(room, lesson)
}

/** A lesson ends with no match when the room turns to something else. */
export function reviewLesson(room: Room): void {
  const { lesson, choice, evening } = room.state
  if (lesson && (lesson.game !== choice?.game || evening.over)) update(room, { lesson: null })
}
