import type { Random } from '../engine/random'

export function cryptoRandom(): Random {
  const pool = new Uint32Array(256)
  let left = 0
  return () => {
    if (left === 0) left = crypto.getRandomValues(pool).length
    return (pool[--left] ?? 0) / 2 ** 32
  }
}

/** 128 bits, in hexadecimal. */
export function drawSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
