import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyPatch, diff } from '../../src/engine/patch'
import { deepFreeze } from '../support/rules'

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 2, 'a', 'b'),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length'), tie('value'), {
      noNullPrototype: true,
    }),
  ),
}))

test('a patch that has been through JSON turns any value into any other', () => {
  const property = fc.property(value, value, (before, after) => {
    const patch = diff(deepFreeze(before), after)
    const result =
      patch === undefined ? before : applyPatch(before, JSON.parse(JSON.stringify(patch)))
    expect(result).toEqual(after)
  })
  fc.assert(property, { seed: 1, numRuns: 5000 })
})

test('equal values need no patch, and a field that is undefined is absent', () => {
  expect(diff({ list: [1, { a: 2 }], no: undefined }, { list: [1, { a: 2 }] })).toBeUndefined()
  expect(diff({ a: 1 }, { a: undefined })).toEqual({ a: 0 })
})

test('what a patch leaves alone keeps its identity', () => {
  const before = { list: [{ n: 1 }, { n: 2 }], other: {} }
  const after = applyPatch(before, diff(before, { list: [{ n: 1 }, { n: 3 }], other: {} }))
  expect((after as typeof before).other).toBe(before.other)
  expect((after as typeof before).list[0]).toBe(before.list[0])
})

test('a full log costs one entry to move on', () => {
  const log = Array.from({ length: 30 }, (_, n) => ({ n }))
  expect(diff(log, [...log.slice(1), { n: 30 }])).toEqual([1, [{ n: 30 }]])
})

test.each(['{"__proto__":[{"x":1}]}', '{"list":{"9":[1]}}', '{"none":{"a":[1]}}', '7'])(
  'the patch %s is refused',
  (patch) => expect(() => applyPatch({ list: [] }, JSON.parse(patch))).toThrow(),
)
