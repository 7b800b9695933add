import { createNanoEvents } from 'nanoevents'
import { onScopeDispose, type Ref, shallowRef } from 'vue'
import { createForceReader } from './motionForce'

export type MotionProblem = 'insecure' | 'denied' | 'missing'
export type MotionState = 'idle' | 'asking' | 'on' | MotionProblem

/** The force is in m/s² without gravity, and was measured `ageMs` ago. */
export type SampleListener = (force: number, ageMs: number) => void

export interface MotionSource {
  /** It turns `on` with the first real sample, however late that comes. */
  readonly state: Readonly<Ref<MotionState>>
  /** Call it inside a tap. */
  request(): Promise<void>
  onSample(listener: SampleListener): () => void
}

export interface MotionGlobals extends Pick<Window, 'addEventListener' | 'removeEventListener'> {
  readonly isSecureContext: boolean
  readonly performance: { now(): number }
  readonly DeviceMotionEvent?: { readonly name: string; requestPermission?(): Promise<string> }
}

/** Laptops have the API too, so only a real sample shows that there is a sensor. */
const FIRST_SAMPLE_MS = 2500

/** A device that could not play one match is not waited for in the next. */
const knownProblems = new WeakMap<MotionGlobals, MotionProblem>()

/** Listens to the motion sensor for as long as the calling scope lives. */
export function useMotion(globals: MotionGlobals = window): MotionSource {
  const state = shallowRef<MotionState>(knownProblems.get(globals) ?? 'idle')
  const events = createNanoEvents<{ sample: SampleListener }>()
  const readForce = createForceReader()
  let firstSampleTimer: ReturnType<typeof setTimeout> | undefined
  let disposed = false

  function onMotion(event: DeviceMotionEvent): void {
    const force = readForce(event)
    if (force === null) return
    if (state.value !== 'on') knownProblems.delete(globals)
    state.value = 'on'
    const ageMs = Math.max(0, globals.performance.now() - event.timeStamp)
    events.emit('sample', force, ageMs)
  }

  function fail(problem: MotionProblem): void {
    if (state.value !== 'asking') return
    knownProblems.set(globals, problem)
    state.value = problem
  }

  function stop(): void {
    clearTimeout(firstSampleTimer)
    globals.removeEventListener('devicemotion', onMotion)
  }

  async function request(): Promise<void> {
    if (state.value === 'on' || state.value === 'asking') return
    state.value = 'asking'
    const api = globals.DeviceMotionEvent
    if (!globals.isSecureContext) return fail('insecure')
    if (!api) return fail('missing')
    const answer = await api.requestPermission?.().catch(() => 'denied')
    if (answer === 'denied') return fail('denied')
    if (disposed) return
    // A listener added before the permission was given may never get events.
    stop()
    globals.addEventListener('devicemotion', onMotion)
    firstSampleTimer = setTimeout(() => fail('missing'), FIRST_SAMPLE_MS)
  }

  // Where no permission is needed, or it was given before, samples come without a tap.
  globals.addEventListener('devicemotion', onMotion)
  onScopeDispose(() => {
    disposed = true
    stop()
  })

  return { state, request, onSample: (listener) => events.on('sample', listener) }
}

/**
 * Whether this device could play a game of motion, as far as can be known with no tap. A phone that
 * must ask first sends no sample yet, so it is taken to have a sensor.
 */
export function useHasSensor(): Readonly<Ref<boolean>> {
  const globals: MotionGlobals = window
  const asksFirst = globals.isSecureContext && globals.DeviceMotionEvent?.requestPermission
  const has = shallowRef(Boolean(asksFirst) && matchMedia('(pointer: coarse)').matches)
  const readForce = createForceReader()
  const stop = (): void => removeEventListener('devicemotion', onMotion)
  function onMotion(event: DeviceMotionEvent): void {
    has.value ||= readForce(event) !== null
    if (has.value) stop()
  }
  addEventListener('devicemotion', onMotion)
  onScopeDispose(stop)
  return has
}
