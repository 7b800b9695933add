import type { Row } from './measure'

export function rounded(value: number, digits = 2): number {
  return Number(value.toFixed(digits))
}

/** By nearest rank. */
function percentile(values: readonly number[], percent: number): number {
  const sorted = [...values].sort((a, b) => a - b)
  const value = sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)]
  if (value === undefined) throw new Error('Nothing was measured')
  return rounded(value)
}

export function spread(values: readonly number[]): { p50: number; p95: number; max: number } {
  return { p50: percentile(values, 50), p95: percentile(values, 95), max: percentile(values, 100) }
}

export function ratioRow(figure: string, value: number, most: number): Row {
  return { figure, measured: String(rounded(value)), target: `≤ ${most}`, met: value <= most }
}
