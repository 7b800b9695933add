import { onScopeDispose, shallowRef } from 'vue'
import type { MotionSource, SampleListener } from '../../../../device/motion'

const SAMPLE_MS = 33
/** Dragging at 250 pixels a second is right on the slow limit. */
const FORCE_PER_PIXEL_A_MS = 7
/** The sensor counts as silent after this long. */
const SENSOR_GAP_MS = 500

export interface DragMotion extends MotionSource {
  moved(pixels: number): void
}

/** Adds dragging to the sensor, and stands in for it where there is none. It is always on. */
export function useDragMotion(sensor: MotionSource): DragMotion {
  const listeners = new Set<SampleListener>()
  let sensed = { force: 0, at: -Infinity }
  let distance = 0
  let lastAt = performance.now()

  const stopSensing = sensor.onSample((force) => (sensed = { force, at: performance.now() }))
  const timer = setInterval(() => {
    const now = performance.now()
    const dragged = (distance / Math.max(now - lastAt, SAMPLE_MS)) * FORCE_PER_PIXEL_A_MS
    const force = dragged + (now - sensed.at < SENSOR_GAP_MS ? sensed.force : 0)
    distance = 0
    lastAt = now
    for (const listener of listeners) listener(force, 0)
  }, SAMPLE_MS)
  onScopeDispose(() => {
    clearInterval(timer)
    stopSensing()
  })

  return {
    state: shallowRef('on'),
    request: () => sensor.request(),
    moved: (pixels) => void (distance += pixels),
    onSample(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
}
