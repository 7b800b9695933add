import { watch } from 'vue'
import { playTones } from '../../../../device/sound'
import { speak } from '../../../../device/speech'
import { onSwitchedAway } from '../../../../device/switchedAway'
import { CLOCK_POLL_MS } from '../../../kit/ui/time'
import { playOf, type JoustMatch } from '../match'
import { callsOf, followCalls } from './calls'

/** A busy page says a call late, but one that may have slept skips calls older than this. */
const STALE_MS = 2000

/** Says the round's calls aloud, on the device that announces. */
export function useCalls(match: JoustMatch): void {
  const mountedAt = match.now()
  let maySleep = false
  onSwitchedAway(() => (maySleep = true))

  watch(
    () => {
      const view = playOf(match)
      return view && !view.decided && (view.lap?.from ?? view.startsAt)
    },
    (from, _before, onCleanup) => {
      const view = playOf(match)
      if (!view || from === false) return
      const dueAt = followCalls(callsOf(view), mountedAt)
      const call = (): void => {
        const now = match.now()
        for (const { at, words, tones } of dueAt(now)) {
          if (!match.announces.value || (maySleep && now - at > STALE_MS)) continue
          playTones(tones)
          speak(words())
        }
      }
      const timer = setInterval(call, CLOCK_POLL_MS)
      onCleanup(() => {
        clearInterval(timer)
        // On a busy page, the scoreboard can arrive before the timer has seen the end.
        call()
      })
    },
    { immediate: true },
  )
}
