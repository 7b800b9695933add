import { watch } from 'vue'
import { playTones } from '../../../../device/sound'
import { speak } from '../../../../device/speech'
import { t } from '../../../../language/t'
import { announce } from '../../../../ui/announce'
import { playOf, type JoustMatch } from '../match'
import { LOOKS } from '../modes/list'
import { newsOf, useNote } from '../modes/news'
import { modeBrief, modeName } from '../words'

/** The room's voice explains each mode before its first round, and then calls its news. */
export function useModeSound(match: JoustMatch): void {
  watch(
    () => match.view.value.mode,
    (mode) => {
      if (!match.announces.value || match.view.value.phase !== 'ready') return
      playTones(LOOKS[mode].fanfare)
      speak(`${t('joust-mode-heading', { mode: modeName(mode) })} ${modeBrief(mode)}`)
    },
    { immediate: true },
  )

  watch(
    useNote(() => {
      const view = playOf(match)
      return view && newsOf(match, view)
    }),
    (news) => {
      if (!news?.tones) return
      const words = news.words()
      announce(words)
      if (!match.announces.value) return
      playTones(news.tones)
      speak(words)
    },
  )
}
