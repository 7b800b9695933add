import { watch, type Ref } from 'vue'
import { announce } from '../../../../ui/announce'
import { useTicker } from '../../../../ui/useTicker'
import { COUNTDOWN_MS } from '../../rules/race'
import { runTime, type TypingMatch } from '../match'
import { sounds } from '../sounds'

const EVERY_MS = 20

/** The seconds until the start: null while players get ready, and 0 once the run is on. */
export function useCountdown(match: () => TypingMatch | null): Readonly<Ref<number | null>> {
  let started: TypingMatch | null = null
  const count = useTicker(() => {
    const current = match()
    const time = current && runTime(current)
    if (time === null) return null
    // Room time may step back when it is corrected, and that must not bring the countdown back.
    if (time >= 0) started = current
    return started === current ? 0 : Math.ceil(Math.min(-time, COUNTDOWN_MS) / 1000)
  }, EVERY_MS)

  watch(count, (seconds, before) => {
    if (seconds === null || (seconds === 0 && before === null)) return
    if (seconds === 0) announce('Go')
    else if (before === null) announce('Get ready to type')
    if (match()?.announces.value) sounds[seconds === 0 ? 'go' : 'count']()
  })
  return count
}
