import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { once, whole } from '../../src/engine/shapes'

test('once looks at a good object one time, and never comes to accept a bad one', () => {
  const isGood = vi.fn((value) => value.good)
  const shape = once(v.custom<object>(isGood))
  const [good, bad] = [{ good: true }, { good: false }]
  expect([good, good, good].map((value) => v.is(shape, value))).toEqual([true, true, true])
  expect(isGood).toHaveBeenCalledOnce()
  for (const value of [bad, bad, null, 'text']) expect(v.is(shape, value)).toBe(false)
})

test('whole refuses a value that leaves anything to a default, at any depth', () => {
  const inner = v.object({ size: v.optional(v.number(), 1) })
  const shape = whole(v.object({ on: v.optional(v.boolean(), true), inner: v.optional(inner, {}) }))
  expect(v.is(shape, { on: false, inner: { size: 2 }, later: 'field' })).toBe(true)
  for (const value of [{}, { on: true }, { on: true, inner: {} }, { on: 1, inner: { size: 2 } }]) {
    expect(v.is(shape, value)).toBe(false)
  }
})
