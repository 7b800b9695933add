import { computed, onScopeDispose, watch } from 'vue'
import { holdAudio, playTones, setPlaybackSession } from '../../../../device/sound'
import { switches } from '../../../../device/switches'
import { t } from '../../../../language/t'
import { announce } from '../../../../ui/announce'
import { useClock } from '../../../kit/ui/time'
import { playOf, type JoustMatch } from '../match'
import { momentOf, turningPoints } from '../time'
import { useCountIn } from '../useCountIn'
import { EFFECTS } from './effects'
import { playMusic } from './music'
import { useCalls } from './useCalls'
import { useModeSound } from './useModeSound'

/**
 * The sounds of the round itself. Its beginning, its end and each change of tempo are heard on every
 * player's phone; the music and the calls come only from the device that announces.
 */
export function useRoomSound(match: JoustMatch): void {
  const play = computed(() => playOf(match))
  const fast = computed(() => play.value?.fast)
  const moment = useClock(
    match,
    (now) => play.value && momentOf(play.value, now),
    () => (play.value ? turningPoints(play.value) : []),
  )
  const count = useCountIn(match)

  function sound(effect: keyof typeof EFFECTS): void {
    if (match.announces.value || match.seat !== null) playTones(EFFECTS[effect])
  }

  // A player acts on what they hear, so no sound of a round waits for the speaker to wake.
  watch(
    () => play.value !== null && !match.paused.value,
    (on, _before, onCleanup) => on && onCleanup(holdAudio()),
    { immediate: true },
  )
  watch(count, (seconds, before) =>
    seconds ? sound('count') : seconds === 0 && before && sound('go'),
  )
  watch(moment, (now, before) => {
    const { round, roundCount } = match.view.value
    if (now === 'countdown') announce(t('joust-round-begins', { round, total: roundCount }))
    if (before === 'playing' && now !== 'countdown') sound('end')
    if (now === null) announce(t('joust-round-scored'))
  })
  watch(fast, (now, before) => {
    if (now === undefined || before === undefined) return
    sound(now ? 'faster' : 'slower')
    announce(t(now ? 'joust-fast' : 'joust-slow'))
  })
  watch(
    () => match.view.value.phase === 'over',
    () => match.announces.value && sound('victory'),
  )
  watch(
    () =>
      moment.value === 'playing' && match.announces.value && !match.paused.value && switches.music,
    (on, _before, onCleanup) => on && onCleanup(playMusic(() => fast.value === true)),
    { immediate: true },
  )
  useCalls(match)
  useModeSound(match)

  setPlaybackSession(true)
  onScopeDispose(() => setPlaybackSession(false))
}
