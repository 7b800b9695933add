import { computed, watch } from 'vue'
import { playTones } from '../../../../device/sound'
import { speak } from '../../../../device/speech'
import { announce } from '../../../../ui/announce'
import { playOf, type JoustMatch } from '../match'
import { LOOKS } from '../modes/list'
import { newsOf } from '../modes/news'

/** The room's voice explains each mode before its first round, and then calls its news. */
export function useModeSound(match: JoustMatch): void {
  watch(
    () => match.view.value.mode,
    (mode) => {
      if (!match.announces.value || match.view.value.phase !== 'ready') return
      const { name, brief, fanfare } = LOOKS[mode]
      playTones(fanfare)
      speak(`${name}. ${brief}`)
    },
    { immediate: true },
  )

  const news = computed(() => {
    const view = playOf(match)
    return view && newsOf(match, view)
  })
  watch(
    () => news.value?.words,
    () => {
      if (!news.value?.tones) return
      announce(news.value.words)
      if (!match.announces.value) return
      playTones(news.value.tones)
      speak(news.value.words)
    },
  )
}
