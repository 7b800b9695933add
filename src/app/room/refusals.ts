import { watchEffect } from 'vue'
import type { RoomRefusal } from '../../engine/commands'
import { MAX_NAME_CHARACTERS, MAX_PLAYERS, MAX_PROGRAMME_MATCHES } from '../../engine/limits'
import { loadedScreens } from '../../games/manifests'
import { hasMessage, t } from '../../language/t'
import { toast } from '../../ui/toast'
import type { RoomHandle } from '../../session/handle'

/** A stale tap is refused in silence. */
type WordedRefusal = Exclude<RoomRefusal, 'stale'> | 'unanswered'

const LIMITS = {
  seats: MAX_PLAYERS,
  matches: MAX_PROGRAMME_MATCHES,
  characters: MAX_NAME_CHARACTERS,
}

export function refusalWords(code: WordedRefusal): string {
  return t(`room-refusal-${code}`, LIMITS)
}

function isWorded(code: string): code is WordedRefusal {
  return hasMessage(`room-refusal-${code}`)
}

/** An empty sentence means that nothing is said. */
function roomSentence(code: string): string {
  if (code === 'stale') return ''
  return isWorded(code) ? refusalWords(code) : t('room-refused')
}

/** Says each refusal to this screen, and to the seats that are passed round on it. */
export function useRefusalToasts(current: () => RoomHandle | undefined): void {
  watchEffect((onCleanup) => {
    const handle = current()
    function say(code: string): void {
      const sentence = loadedScreens(handle?.room.value.game)?.refusal(code) ?? roomSentence(code)
      if (sentence) toast(sentence, { tone: 'error', brief: true })
    }
    for (const seat of handle ? [handle, ...handle.localSeats.value] : [])
      onCleanup(seat.onRefusal(say))
  })
}
