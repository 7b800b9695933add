import { computed, onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import { playTones } from '../../../../device/sound'
import { speak } from '../../../../device/speech'
import { vibrate } from '../../../../device/vibration'
import { t } from '../../../../language/t'
import { announce } from '../../../../ui/announce'
import { useSecondsUntil } from '../../../kit/ui/time'
import type { OwnCard } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import type { Note } from '../modes/look'
import { EFFECTS } from '../sound/effects'

export const LOW_HEALTH = 30
const HEARTBEAT_MS = 850
/** Keeps the flashes under three a second. */
const FLASH_GAP_MS = 400
const SPOKEN_COUNT_SECONDS = 3
const BUZZ = { damage: 90, death: [400, 100, 400], respawn: [80, 60, 80], note: [200, 80, 200] }

/** A fight's loser may have another. */
export function outWords({ turn }: OwnCard): string {
  return t(turn ? 'joust-beaten' : 'joust-out')
}

function deathWords(me: OwnCard): string {
  return me.respawnAt === null ? outWords(me) : t('joust-died')
}

/** Sounds the mode's word to this player when it changes. One that a reload finds is not made up. */
export function useNoteCues(note: Readonly<Ref<Note | null>>, isStarting: () => boolean): void {
  watch(
    () => note.value?.key,
    (_key, before) => {
      if (!note.value?.tones || (before === undefined && !isStarting())) return
      playTones(note.value.tones)
      vibrate(BUZZ.note)
    },
    { immediate: true },
  )
}

/** What a player hears and feels of their own life. Gives the number of flashes so far. */
export function useOwnCues(match: JoustMatch, me: () => OwnCard): Readonly<Ref<number>> {
  const flashes = shallowRef(0)
  const health = computed(() => me().health)
  let flashedAt = -Infinity

  watch(health, (now, before) => {
    if (now === 0) {
      playTones(EFFECTS.death)
      vibrate(BUZZ.death)
      announce(deathWords(me()))
    } else if (now < before && performance.now() - flashedAt >= FLASH_GAP_MS) {
      flashedAt = performance.now()
      flashes.value++
      playTones(EFFECTS.damage)
      vibrate(BUZZ.damage)
    }
  })

  watch(
    () => health.value > 0 && health.value <= LOW_HEALTH && !match.paused.value,
    (low, _before, onCleanup) => {
      if (!low) return
      const timer = setInterval(() => playTones(EFFECTS.heartbeat), HEARTBEAT_MS)
      onCleanup(() => clearInterval(timer))
    },
    { immediate: true },
  )

  /** When the respawn that is being counted to is due. The screen draws its own from the view. */
  const countsTo = shallowRef(0)
  let spoken = false
  watch(
    useSecondsUntil(match, () => countsTo.value),
    (seconds) => {
      if (seconds === 0 || seconds > SPOKEN_COUNT_SECONDS) return
      playTones(EFFECTS.count)
      if (seconds > 1 && !spoken) speak(t('joust-respawn-call'))
      spoken = true
    },
  )

  onScopeDispose(
    match.onCue((cue) => {
      if (cue.type === 'player:respawn-pending') {
        countsTo.value = match.now() + cue.respawnIn
        spoken = false
      } else if (cue.id === match.seat) {
        playTones(EFFECTS.respawn)
        vibrate(BUZZ.respawn)
        announce(t('joust-back-in'))
      }
    }),
  )
  return flashes
}
