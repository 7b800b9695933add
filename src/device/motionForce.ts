interface Axes {
  readonly x: number | null
  readonly y: number | null
  readonly z: number | null
}

/** What is read of a `devicemotion` event. Its `interval` is not: the unit differs by browser. */
export interface MotionData {
  readonly timeStamp: number
  readonly acceleration: Axes | null
  readonly accelerationIncludingGravity: Axes | null
}

type Vector = readonly [number, number, number]

/** If shorter, a jostle is mistaken for gravity. If longer, turning the phone is mistaken for a jostle. */
const GRAVITY_LAG_MS = 250

function vectorOf(axes: Axes | null): Vector | null {
  const vector = [axes?.x ?? NaN, axes?.y ?? NaN, axes?.z ?? NaN] as const
  return vector.every(Number.isFinite) ? vector : null
}

/**
 * Turns events into the magnitude of acceleration without gravity, in m/s², or null for an event
 * that holds no sample. Only magnitudes are used, since axis signs differ between iOS and Android.
 */
export function createForceReader(): (event: MotionData) => number | null {
  let hasLinear = false
  let gravity: Vector | null = null
  let lastAt = 0

  function withoutGravity([x, y, z]: Vector, at: number): number {
    const [gx, gy, gz] = gravity ?? [x, y, z]
    const keep = Math.exp(-Math.max(0, at - lastAt) / GRAVITY_LAG_MS)
    const [dx, dy, dz] = [(x - gx) * keep, (y - gy) * keep, (z - gz) * keep]
    gravity = [x - dx, y - dy, z - dz]
    lastAt = at
    return Math.hypot(dx, dy, dz)
  }

  return (event) => {
    const linear = vectorOf(event.acceleration)
    const force = linear && Math.hypot(...linear)
    // A phone with no gyroscope gives null here, or zeros for ever.
    hasLinear ||= Boolean(force)
    if (hasLinear && force !== null) return force
    const total = vectorOf(event.accelerationIncludingGravity)
    return total ? withoutGravity(total, event.timeStamp) : force
  }
}
