import { watchEffect } from 'vue'
import type { RoomRefusal } from '../../engine/commands'
import { MAX_NAME_CHARACTERS, MAX_PLAYERS, MAX_PROGRAMME_MATCHES } from '../../engine/limits'
import { loadedScreens } from '../../games/manifests'
import { toast } from '../../ui/toast'
import type { RoomHandle } from '../../session/handle'

export const ROOM_REFUSALS: Record<RoomRefusal | 'unanswered', string> = {
  stale: '',
  'host-only': 'Only the host can do that.',
  'not-steering': 'Only the host, or whoever has the remote, can do that.',
  unanswered: 'Your last tap got no answer.',
  'missing-content': 'The room no longer has part of that setup. Choose it again.',
  'bad-action': 'The room could not take that move. Try it again.',
  'bad-settings': 'The game cannot be played with those settings, so the earlier ones stay.',
  'unknown-game': 'This room does not have that game. Choose another.',
  'no-game': 'Choose a game first.',
  'in-match': 'That has to wait until this game is over.',
  'too-few-players': 'There are too few players for this game. Wait for more, or choose another.',
  'room-full': `All ${MAX_PLAYERS} seats are taken. Remove someone to make room.`,
  'programme-full': `A programme holds ${MAX_PROGRAMME_MATCHES} matches. Skip one to make room.`,
  'name-empty': 'Type a name first.',
  'name-too-long': `A name has at most ${MAX_NAME_CHARACTERS} characters. Shorten this one.`,
  'name-set': 'The host chose this name, so only the host can change it.',
  locked: 'The room is locked. Ask the host to unlock it.',
  'holds-card': 'They have a card in this round. Move them once it is over.',
  'no-such-seat': 'That person is no longer in the room.',
  'seat-not-dropped': 'That player is back, so their seat stays with them.',
  'not-their-seat': 'That person was here before the seat dropped, so it cannot be theirs.',
  'knows-secret': 'They have just been dealt in, so handing over now means dealing again.',
  'cannot-host': 'That device cannot take the room just now. Choose another.',
  moving: 'The room is moving. Try that again in a moment.',
  'game-error': 'That move went wrong, and the game is as it was before. Try it again.',
}

const UNKNOWN_REFUSAL = 'That cannot be done just now.'

/** The game's own sentence comes first. An empty one means that nothing is said. */
function refusalSentence(code: string, own: Readonly<Record<string, string>> = {}): string {
  const sentences: Record<string, string> = { ...ROOM_REFUSALS, ...own }
  return (Object.hasOwn(sentences, code) ? sentences[code] : undefined) ?? UNKNOWN_REFUSAL
}

/** Says each refusal to this screen, and to the seats that are passed round on it. */
export function useRefusalToasts(current: () => RoomHandle | undefined): void {
  watchEffect((onCleanup) => {
    const handle = current()
    function say(code: string): void {
      const sentence = refusalSentence(code, loadedScreens(handle?.room.value.game)?.refusals)
      if (sentence) toast(sentence, { tone: 'error', brief: true })
    }
    for (const seat of handle ? [handle, ...handle.localSeats.value] : [])
      onCleanup(seat.onRefusal(say))
  })
}
