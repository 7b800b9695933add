/**
 * Room time, as a function of host time (which counts only while the host is awake). It stands at
 * `floor` while `shift` is null, and until host time less `shift` has caught up with it.
 */
export interface RoomClock {
  readonly floor: number
  readonly shift: number | null
}

export function roomTime(clock: RoomClock, hostTime: number): number {
  return clock.shift === null ? clock.floor : Math.max(clock.floor, hostTime - clock.shift)
}

/** How long until a resumed clock moves again: 0 once it does, and null during a pause. */
export function resumesIn(clock: RoomClock, hostTime: number): number | null {
  return clock.shift === null ? null : Math.max(0, clock.floor + clock.shift - hostTime)
}

export function stopClock(clock: RoomClock, hostTime: number): RoomClock {
  return { floor: roomTime(clock, hostTime), shift: null }
}

export function runClock(clock: RoomClock, hostTime: number, delayMs = 0): RoomClock {
  const floor = roomTime(clock, hostTime)
  return { floor, shift: hostTime + delayMs - floor }
}

/** A device's idea of host time can be out by this much, which must not show as a pause. */
export const CLOCK_ERROR_MS = 250
