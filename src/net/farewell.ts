import type { HostFrame } from '../engine/protocol'

const BYE: HostFrame['t'] = 'bye'

/** Whether one of the host's own frames sends a guest away for good. */
export function isFarewell(frame: string): boolean {
  return frame.startsWith(`{"t":"${BYE}"`)
}
