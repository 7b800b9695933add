import { onScopeDispose, watch } from 'vue'
import { vibrate } from '../../../device/vibration'
import { t } from '../../../language/t'
import { announce } from '../../../ui/announce'
import { toast } from '../../../ui/toast'
import { keyOf } from '../packs/builtIn'
import type { CircleView, Cue } from '../rules/shapes'
import { areAllSpies, turnHolder } from '../rules/state'
import { rememberPlayed } from './lobby/stored'
import { circlesOf, type Play } from './play'
import { playSound, type Sound } from './sounds'
import { extraTime, phaseLines } from './words'

const PHASE_BUZZ_MS = [80]
const TURN_BUZZ_MS = [60, 60, 60]
/** Long enough for the new turn to be painted first. */
const TURN_PROMPT_DELAY_MS = 50

/** One device sounds for the room, and every phone buzzes alike. */
export function signal({ match }: Play, sound: Sound): void {
  if (match.announces.value) playSound(sound)
  if (match.seat !== null) vibrate(PHASE_BUZZ_MS)
}

/** A player hears only of their own circle. */
function concerns({ view }: Play, { round }: CircleView): boolean {
  return !view.card || round.dealt[0] === view.round.dealt[0]
}

function tell(play: Play, cue: Cue): void {
  const { card, round } = play.view
  if (cue.type === 'turn-skipped' && card && !round.dealt.includes(cue.seat)) return
  if (cue.type === 'time-up') return signal(play, 'timeUp')
  if (cue.type === 'time-added') toast(t('spyfall-time-added', extraTime(cue.seconds)))
  else if (cue.seat === play.match.seat) toast(t('spyfall-skipped-you'))
  else toast(t('spyfall-skipped', { name: play.name(cue.seat) }))
  signal(play, 'notice')
}

function promptOnTurn({ match, view }: Play): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const prompt = (): void => {
    playSound('turn')
    vibrate(TURN_BUZZ_MS)
    announce(t(view.turn?.question ? 'spyfall-your-turn-answer' : 'spyfall-your-turn-ask'))
  }
  watch(
    () => view.turn !== null && turnHolder(view.turn) === match.seat,
    (mine) => {
      clearTimeout(timer)
      if (mine) timer = setTimeout(prompt, TURN_PROMPT_DELAY_MS)
    },
    { flush: 'post' },
  )
  onScopeDispose(() => clearTimeout(timer))
}

/** Sounds, buzzes and announcements. They follow only what is public, so none gives the spy away. */
export function useEffects(play: Play): void {
  const { match, view } = play
  onScopeDispose(match.onCue((cue) => tell(play, cue)))
  if (match.seat !== null) promptOnTurn(play)
  watch(
    () => circlesOf(view).map(({ phase }) => phase.is),
    (_now, before) => {
      const changed = circlesOf(view).filter(({ phase }, at) => phase.is !== before[at])
      const played = changed.flatMap(({ phase }) =>
        phase.is === 'result' && !areAllSpies(phase.cards) ? (view.places[phase.place] ?? []) : [],
      )
      if (played.length > 0 && match.steers) void rememberPlayed(played.map(keyOf))
      const circle = changed.find((one) => concerns(play, one))
      if (!circle) return
      announce(t('spyfall-announce', phaseLines({ ...view, ...circle }, play.name)))
      const { phase } = circle
      if (phase.is !== 'guess' || phase.reason !== 'time-up') signal(play, phase.is)
    },
    { flush: 'post' },
  )
}
