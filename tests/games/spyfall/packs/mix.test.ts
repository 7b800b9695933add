import * as v from 'valibot'
import { expect, test } from 'vitest'
import { CLASSIC, EXPANDED, keyOf } from '../../../../src/games/spyfall/packs/builtIn'
import { checkFields } from '../../../../src/games/spyfall/packs/edit'
import { freeName } from '../../../../src/games/kit/files/names'
import { isIcon } from '../../../../src/games/spyfall/packs/icon'
import { defaultChoice, mixPacks } from '../../../../src/games/spyfall/packs/mix'
import type { Pack } from '../../../../src/games/spyfall/packs/pack'
import { AnyLocationSchema } from '../../../../src/games/spyfall/rules/locations'
import { largestPack } from './largest'

const OURS = {
  name: 'Ours',
  locations: [
    { name: 'BANK', roles: ['teller', 'Intern'], twin: { id: 'bank', roles: [2, 0] } },
    { name: 'Pier', roles: [] },
  ],
}
const mix = (packs: string[], without: string[] = [], ours: Pack = OURS) =>
  mixPacks({ packs, without }, { packs: new Map([['ours', ours]]), damaged: ['broken'] })

test('Expanded is Classic and 30 more, each with its own emoji and 7 or 8 roles', () => {
  expect(CLASSIC.locations).toHaveLength(20)
  expect(EXPANDED.locations.slice(0, 20)).toEqual(CLASSIC.locations)
  expect(new Set(EXPANDED.locations.map(keyOf)).size).toBe(50)
  expect(new Set(EXPANDED.locations.map(({ icon }) => icon)).size).toBe(50)
  for (const { icon = '', roles } of EXPANDED.locations) {
    expect(isIcon(icon)).toBe(true)
    expect([7, 8]).toContain(new Set(roles).size)
  }
})

test('the default is Expanded', () => {
  expect(mix(defaultChoice().packs)).toEqual({
    locations: EXPANDED.locations,
    packs: [{ id: 'expanded', size: 50 }],
    problems: [],
  })
})

test('a location in two packs is played once, with the roles of both', () => {
  const { locations } = mix(['classic', 'expanded', 'ours'])
  expect(locations).toHaveLength(51)
  const bank = CLASSIC.locations[1]
  expect(locations[1]).toEqual({ ...bank, roles: [...bank.roles, 'Intern'] })
})

test('a location that is left out is left out of every pack', () => {
  const { locations, packs } = mix(['classic', 'ours'], ['bank'])
  expect(locations.map(keyOf)).not.toContain('bank')
  expect(packs).toEqual([
    { id: 'classic', size: 19 },
    { name: 'Ours', size: 1 },
  ])
})

test('two locations are enough, and Expanded stands in for fewer', () => {
  expect(mix(['ours'])).toMatchObject({
    locations: OURS.locations.map(({ name, roles }) => ({ name, roles })),
    problems: [],
  })
  expect(mix(['ours'], ['pier'])).toMatchObject({
    locations: EXPANDED.locations,
    problems: [{ code: 'too-few' }],
  })
})

test('a damaged or missing pack is reported, and never stops a game', () => {
  expect(mix(['broken', 'classic'])).toMatchObject({
    locations: CLASSIC.locations,
    problems: [{ code: 'damaged' }],
  })
  expect(mix(['gone'])).toMatchObject({
    locations: EXPANDED.locations,
    problems: [{ code: 'gone' }, { code: 'too-few' }],
  })
})

test('a mix past the limits is cut to them, and says so', () => {
  const large = largestPack('x')
  large.locations[0] = { ...large.locations[0], name: 'Bank' }
  const { locations, problems } = mix(['classic', 'ours'], [], large)
  expect(locations).toHaveLength(500)
  expect(v.is(v.array(AnyLocationSchema), locations)).toBe(true)
  expect(problems).toEqual([
    { code: 'too-many', count: 519 },
    { code: 'crowded', location: { id: 'bank' } },
  ])
})

test('a fault in one field of a location does not hold back the others', () => {
  const before = { name: 'Inn', icon: '🏨', roles: ['Cook'] }
  const { location, problems } = checkFields(
    { name: 'pier', icon: 'x', roles: 'Maid\n\nmaid' },
    OURS.locations,
    before,
  )
  expect(location).toEqual({ ...before, roles: ['Maid'] })
  expect(Object.keys(problems).sort()).toEqual(['icon', 'name'])
})

test('a name that is taken gets a number, within the limit', () => {
  expect(freeName('Ours', ['OURS', 'Ours 2'])).toBe('Ours 3')
  expect(freeName('x'.repeat(60), ['x'.repeat(60)])).toBe(`${'x'.repeat(57)}… 2`)
})
