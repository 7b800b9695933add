import { computed, onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import type { MotionProblem, MotionSource } from '../../../../device/motion'
import { useSwitchedAway } from '../../../../device/switchedAway'
import { forgetTyping } from '../../../../device/shakeToUndo'
import type { Reading } from '../../rules/actions'
import { levelOf } from '../../rules/fighter'
import { statusOf } from '../../rules/entrants'
import { READINGS_IN_LEVEL } from '../../rules/tuning'
import { playOf, type JoustMatch } from '../match'
import { createSampler } from './readings'
import { createShakeDetector } from './shake'

export interface Sensor {
  readonly motion: MotionSource
  readonly problem: Readonly<Ref<MotionProblem | null>>
  /** As the host would work it out, to a tenth. It moves only between rounds. */
  readonly level: Readonly<Ref<number>>
  /** Call it inside a tap. The player is ready as soon as the sensor works. */
  getReady(): void
}

/** Joins the phone's sensor to the match: readings in a round, and readiness between rounds. */
export function useSensor(match: JoustMatch, motion: MotionSource): Sensor {
  const level = shallowRef(0)
  const round = computed(() => match.view.value.round)
  const problem = computed(() => {
    const state = motion.state.value
    return state === 'idle' || state === 'asking' || state === 'on' ? null : state
  })
  let recent: number[] = []
  let isShake = createShakeDetector()
  let wantsRound: number | null = null

  function tell(type: 'ready' | 'watch'): void {
    if (match.view.value.phase === 'ready') match.send({ type, round: round.value })
  }

  function isFighting(): boolean {
    const me = playOf(match)?.me
    return Boolean(me && (me.health > 0 || me.respawnAt !== null))
  }

  function onReading(reading: Reading): void {
    const view = match.view.value
    if (view.phase === 'play' && isFighting() && reading.at > view.startsAt) {
      match.stream({ type: 'move', ...reading })
    } else if (view.phase === 'ready') {
      recent = [...recent, reading.force].slice(-READINGS_IN_LEVEL)
      level.value = Math.round(levelOf(recent) * 10) / 10
      if (isShake(reading) && view.round > 1 && status.value === 'waiting') tell('ready')
    }
  }

  const sample = createSampler(onReading)
  onScopeDispose(
    motion.onSample((force, ageMs) => {
      if (!match.paused.value) sample(force, match.now() - ageMs)
    }),
  )

  // A word that is lost, or that the next round has forgotten, is said again.
  const away = useSwitchedAway()
  const status = computed(() => {
    const view = match.view.value
    if (view.phase === 'ready') return statusOf(view.entrants, match.seat)
    return isFighting() ? 'fighting' : undefined
  })
  watch(
    [away, status, round, match.connected],
    ([isAway, now], [wasAway]) => {
      const say = (type: 'away' | 'back'): boolean => match.stream({ type, round: round.value })
      if (now === undefined) return
      if (isAway && now !== 'away') say('away')
      if (!isAway && (wasAway || now === 'away')) say('back')
      if (now === 'waiting' && problem.value) tell('watch')
    },
    { immediate: true },
  )

  watch(round, () => (isShake = createShakeDetector()))
  watch(
    motion.state,
    (state) => {
      if (problem.value) tell('watch')
      else if (state === 'on' && wantsRound === round.value) tell('ready')
    },
    // A second refusal passes through "asking" and back within one turn.
    { flush: 'sync' },
  )
  watch(
    () => match.seat !== null && match.player(match.seat).sittingOut,
    (out) => out && tell('watch'),
  )
  forgetTyping()

  return {
    motion,
    problem,
    level,
    getReady() {
      wantsRound = round.value
      forgetTyping()
      if (motion.state.value === 'on') tell('ready')
      else void motion.request()
    },
  }
}
