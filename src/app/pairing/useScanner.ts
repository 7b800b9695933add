import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import { Camera, type CameraState, type Facing } from '../../device/camera'

export interface Scanner {
  readonly state: Readonly<ShallowRef<CameraState>>
  /** Resolves once the camera is live, or known to be off. */
  start(): Promise<void>
  flip(): Promise<void>
}

/** A camera that is stopped with the component that asked for it. */
export function useScanner(facing: Facing): Scanner {
  const state = shallowRef<CameraState>({ is: 'starting' })
  const camera = new Camera(facing, (next) => (state.value = next))
  onScopeDispose(() => camera.stop())
  return { state, start: () => camera.start(), flip: () => camera.flip() }
}
