import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FIRST_REIGN, nextReign } from '../../src/engine/reign'
import {
  CARRY_ON_AFTER_MS,
  GUEST,
  hasMajority,
  mayCarryOn,
  mayFollow,
  mayWelcome,
  mustYield,
  nextRole,
  type Happening,
  type Outlook,
} from '../../src/moving/role'

const [ADA, BEN] = [nextReign(FIRST_REIGN, 's1', 0), nextReign(FIRST_REIGN, 's2', 1)]
const after = (...happenings: Happening[]) => happenings.reduce(nextRole, GUEST)

const LOST = { is: 'lost', holds: null, trusted: false } as const
const outlook = (changes: Partial<Outlook> = {}): Outlook => ({
  silentMs: CARRY_ON_AFTER_MS,
  checkpoint: { term: 2, at: 50, alone: false },
  others: [LOST],
  ...changes,
})

test('a parcel is started only on its own word, and not once the move has been called off', () => {
  const parcel = { is: 'parcel', word: 'go' } as const
  expect(after(parcel, { is: 'word', word: 'go' }).is).toBe('starting')
  expect(after(parcel, { is: 'word', word: 'other' }).is).toBe('guest')
  expect(after({ is: 'word', word: 'go' }).is).toBe('guest')
  expect(after(parcel, { is: 'seated' }, { is: 'word', word: 'go' }).is).toBe('guest')
})

test('a second tap starts no second room, and a start that fails leaves a guest', () => {
  const tap = { is: 'carry-on', outlook: outlook() } as const
  const starting = after(tap)
  expect(nextRole(starting, tap)).toBe(starting)
  expect([after(tap, { is: 'started' }).is, after(tap, { is: 'failed' })]).toEqual(['host', GUEST])
})

test('a host that has asked to yield welcomes nobody, and takes no late welcome', () => {
  const yielding = nextRole({ is: 'host' }, { is: 'outvoted', ask: 'a' })
  expect([mayWelcome({ is: 'host' }), mayWelcome(yielding)]).toEqual([true, false])
  expect(nextRole(yielding, { is: 'welcomed', ask: 'earlier' })).toBe(yielding)
  const host = nextRole(yielding, { is: 'unanswered', ask: 'a' })
  expect(nextRole(host, { is: 'welcomed', ask: 'a' })).toEqual({ is: 'host' })
})

test.each<[string, Partial<Outlook>, boolean]>([
  ['after 15 s, with a witness', {}, true],
  ['a moment before', { silentMs: CARRY_ON_AFTER_MS - 1 }, false],
  ['while the host is heard', { silentMs: null }, false],
  ['with no checkpoint', { checkpoint: null }, false],
  ['cut off alone', { others: [] }, false],
  ['as the only guest', { others: [], checkpoint: { term: 2, at: 0, alone: true } }, true],
  [
    'while a stand-in hears the host',
    { others: [LOST, { ...LOST, is: 'linked', trusted: true }] },
    false,
  ],
  ['though a stranger says it hosts', { others: [LOST, { ...LOST, is: 'hosting' }] }, true],
  [
    'beside a later checkpoint',
    { others: [{ ...LOST, holds: { term: 2, at: 51 }, trusted: true }] },
    false,
  ],
  [
    'beside one of an earlier term',
    { others: [{ ...LOST, holds: { term: 1, at: 99 }, trusted: true }] },
    true,
  ],
])('the offer to carry on, %s', (_, changes, offers) => {
  expect(mayCarryOn(outlook(changes))).toBe(offers)
})

test('a guest follows a new host only once it has lost its own, and only a listed stand-in', () => {
  const lost = { reign: FIRST_REIGN, silentMs: 0, sent: false }
  const ada = { by: 'stand-in', id: 's1' } as const
  expect(mayFollow(lost, ADA, ada)).toBe(true)
  expect(mayFollow({ ...lost, silentMs: null }, ADA, ada)).toBe(false)
  expect(mayFollow(lost, ADA, { by: 'stranger' })).toBe(false)
  expect(mayFollow(lost, ADA, { by: 'introduction', isSigned: () => false })).toBe(false)
  for (const anothers of [BEN, FIRST_REIGN]) expect(mayFollow(lost, anothers, ada)).toBe(false)
})

test('an earlier host is followed when the guest is sent there, or has long had no other', () => {
  const lost = { reign: ADA, silentMs: 0, sent: false }
  const follows = (changes: object) =>
    mayFollow({ ...lost, ...changes }, FIRST_REIGN, { by: 'trust' })
  expect([{}, { sent: true }, { silentMs: CARRY_ON_AFTER_MS }].map(follows)).toEqual([
    false,
    true,
    true,
  ])
})

test('more than half never yields; then seats decide, then the term, then the list', () => {
  const room = (reign, present, seats = 6) => ({ reign, present, seats })
  expect(mustYield(room(FIRST_REIGN, 4), room({ ...ADA, term: 99 }, 30, 30))).toBe(false)
  expect(mustYield(room(ADA, 1), room(FIRST_REIGN, 2))).toBe(true)
  expect(mustYield(room(FIRST_REIGN, 3), room(BEN, 3))).toBe(true)
  expect(mustYield(room(BEN, 3), room(ADA, 3))).toBe(true)
})

test('of two rooms exactly one yields, unless both have a majority', () => {
  const count = fc.nat(6)
  const room = (id: string) =>
    fc.tuple(count, count, fc.nat(2), fc.nat(2)).map(([present, absent, term, rank]) => ({
      reign: { id, term, rank, before: [] },
      present,
      seats: present + absent,
    }))
  fc.assert(
    fc.property(room('a'), room('b'), (one, other) => {
      const yields = Number(mustYield(one, other)) + Number(mustYield(other, one))
      expect(yields).toBe(hasMajority(one) && hasMajority(other) ? 0 : 1)
    }),
    { seed: 1, numRuns: 1000 },
  )
})
