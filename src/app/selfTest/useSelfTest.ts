import { computed, onScopeDispose, shallowReactive, type Component, type Ref } from 'vue'
import { useWakeLock } from '../../device/wakeLock'
import type { PlainId } from '../../language/ids'
import { checkLocalNetwork, checkPage, checkRoomCodes } from '../connection/check'
import { bad, type Finding } from '../connection/finding'
import CameraStep from './CameraStep.vue'
import { checkHosting, checkLink, checkStorage, checkWakeLock } from './checks'
import KeyboardStep from './KeyboardStep.vue'
import ListenStep from './ListenStep.vue'
import MotionStep from './MotionStep.vue'
import type { Item } from './report'

/** A part that takes a person. Its component ends by emitting `done`. */
export interface Step {
  readonly title: PlainId
  readonly component: Component
  readonly props?: object
}

export const STEPS: readonly Step[] = [
  { title: 'check-camera', component: CameraStep },
  { title: 'test-motion', component: MotionStep },
  { title: 'test-sound', component: ListenStep, props: { kind: 'effects' } },
  { title: 'room-switch-speech', component: ListenStep, props: { kind: 'speech' } },
  { title: 'test-keyboard', component: KeyboardStep },
]

export interface SelfTest {
  /** Undefined once the last has been taken. */
  readonly step: Readonly<Ref<Step | undefined>>
  readonly items: Readonly<Ref<readonly Item[]>>
  /** Only a step's first finding counts. */
  finish(step: Step, finding: Finding): void
}

/** One run of the self-test, for as long as the calling scope lives. */
export function useSelfTest(): SelfTest {
  const running = new AbortController()
  const { signal } = running
  const found = shallowReactive(new Map<PlainId, Finding>())
  const lockAnswered = useWakeLock()
  const checks: (Item & { run(): Promise<Finding> })[] = [
    { title: 'test-link', run: () => checkLink(signal) },
    { title: 'test-hosting', run: () => checkHosting(signal) },
    { title: 'test-awake', run: () => lockAnswered.then(checkWakeLock) },
    { title: 'test-storage', run: checkStorage },
    { title: 'check-wifi', run: checkLocalNetwork },
    { title: 'check-codes', run: checkRoomCodes, isPrivate: true },
    { title: 'check-address', run: checkPage },
  ]
  onScopeDispose(() => running.abort())

  function runChecks(): void {
    for (const { title, run } of checks) {
      void run()
        .catch(() => bad('test-broke-off'))
        .then((finding) => found.set(title, finding))
    }
  }

  return {
    step: computed(() => STEPS.find(({ title }) => !found.has(title))),
    items: computed(() =>
      [...STEPS, ...checks].map((item) => ({ ...item, finding: found.get(item.title) })),
    ),
    finish({ title }, finding) {
      if (found.has(title)) return
      found.set(title, finding)
      // They wait for the camera, whose permission is what reveals this device's addresses.
      if (found.size === 1) runChecks()
    },
  }
}
