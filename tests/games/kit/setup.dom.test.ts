import 'fake-indexeddb/auto'
import * as v from 'valibot'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { effectScope, shallowRef } from 'vue'
import { DRAFT_TIMEOUT_MS, lastSetup, useDraft } from '../../../src/games/kit/ui/setup'
import { readRow } from '../../../src/storage/rows'

test('the last setup is the defaults until one is written, and keeps only the schema’s fields', async () => {
  const setup = lastSetup(
    'dice',
    'lowball-setup-row',
    v.object({ sides: v.optional(v.number(), 6) }),
  )
  expect(await setup.read()).toEqual({ sides: 6 })
  const chosen = { sides: 20, lineup: {} }
  expect(await setup.write(chosen)).toBe(true)
  expect(await setup.read()).toEqual({ sides: 20 })
  expect(setup.rows).toMatchObject({ game: 'dice', kind: 'settings', version: 1 })
  expect(await readRow(setup.rows, 'last')).toEqual({ sides: 20 })
})

describe('a draft', () => {
  beforeEach(() => void vi.useFakeTimers())
  afterEach(() => void vi.useRealTimers())

  function form() {
    const room = shallowRef({ a: 0, b: 0 })
    const send = vi.fn()
    const draft = effectScope().run(() => useDraft(() => room.value, send))!
    const change = (part: object) => draft.change({ ...draft.value.value, ...part })
    return { room, send, change, shown: () => draft.value.value }
  }

  test('a quick second change builds on the first, and outlasts the first one’s echo', () => {
    const { room, send, change, shown } = form()
    change({ a: 1 })
    change({ b: 1 })
    expect(send.mock.calls).toEqual([[{ a: 1, b: 0 }], [{ a: 1, b: 1 }]])
    room.value = { b: 0, a: 1 }
    expect(shown()).toEqual({ a: 1, b: 1 })
  })

  test('it follows the room once the room has echoed it', () => {
    const { room, change, shown } = form()
    change({ a: 1 })
    change({ a: 2 })
    room.value = { a: 2, b: 0 }
    expect(shown()).toBe(room.value)
    room.value = { a: 1, b: 0 }
    expect(shown()).toBe(room.value)
  })

  test('it gives way to somebody else’s change, but not to the same setup sent again', () => {
    const { room, change, shown } = form()
    change({ a: 1 })
    room.value = { a: 0, b: 0 }
    expect(shown()).toEqual({ a: 1, b: 0 })
    room.value = { a: 0, b: 5 }
    expect(shown()).toEqual({ a: 0, b: 5 })
  })

  test('a change that was refused or lost is taken back', () => {
    const { change, shown } = form()
    change({ a: 1 })
    vi.advanceTimersByTime(DRAFT_TIMEOUT_MS - 1)
    expect(shown().a).toBe(1)
    vi.advanceTimersByTime(1)
    expect(shown().a).toBe(0)
  })
})
