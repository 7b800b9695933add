import { watch, type Ref } from 'vue'
import { t } from '../../../../language/t'
import { announce } from '../../../../ui/announce'
import { useCountdown } from '../../../kit/ui/time'
import type { TypingMatch } from '../match'
import { sounds } from '../sounds'

/** Sounds and announces the countdown to a run, and gives its seconds as `useCountdown` does. */
export function useStartSignals(match: () => TypingMatch | null): Readonly<Ref<number | null>> {
  const count = useCountdown(
    { now: () => match()?.now() ?? 0 },
    () => match()?.view.value.startsAt ?? null,
  )
  watch(count, (seconds, before) => {
    if (seconds === null || (seconds === 0 && before === null)) return
    if (seconds === 0) announce(t('typing-go'))
    else if (before === null) announce(t('typing-get-ready'))
    if (match()?.announces.value) sounds[seconds === 0 ? 'go' : 'count']()
  })
  return count
}
