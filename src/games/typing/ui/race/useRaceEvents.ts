import { watch } from 'vue'
import { announce } from '../../../../ui/announce'
import type { TypingMatch } from '../match'
import { inDialog, useListener } from '../useListener'
import { raceLine } from './lanes'

/** What every screen of a race does: Esc pauses for whoever steers, and the winner is announced. */
export function useRaceEvents(match: TypingMatch): void {
  useListener('keydown', (event) => {
    const running = match.view.value.phase === 'racing' && !match.paused.value
    if (event.key === 'Escape' && match.steers && running && !inDialog(event))
      match.controls.pause()
  })
  watch(
    () => match.view.value.phase === 'over',
    (over) => over && announce(raceLine(match)),
  )
}
