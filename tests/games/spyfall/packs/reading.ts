import { expect } from 'vitest'
import type { Pack } from '../../../../src/games/spyfall/packs/pack'
import { packReader } from '../../../../src/games/spyfall/packs/read/readPack'
import { worded } from '../../kit/worded'

/** What most of the samples hold. */
export const SEASIDE = [
  'Lighthouse=Keeper|Tourist|Painter',
  'Café=Barista|Poet',
  'Ferry=Captain|Cook',
]
export const NAMES = ['Lighthouse', 'Café', 'Ferry']

const bytesOf = (file: string | Uint8Array) => (typeof file === 'string' ? Buffer.from(file) : file)

export function read(file: string | Uint8Array, name?: string, encoding?: string) {
  const reading = worded(packReader.encoded(bytesOf(file), name, encoding))
  if (!reading.ok) throw new Error(`Refused: ${reading.message}`)
  return { pack: reading.value, warnings: reading.warnings }
}

export function refusal(file: string | Uint8Array) {
  const reading = worded(packReader.encoded(bytesOf(file)))
  if (reading.ok) throw new Error(`Not refused: ${outline(reading.value)}`)
  return reading.message
}

/** Each location as `[icon]Name=Role|Role`. */
export function outline({ locations }: Pack) {
  return locations.map(
    ({ name, icon, roles }) =>
      `${icon ? `[${icon}]` : ''}${name}${roles.length ? `=${roles.join('|')}` : ''}`,
  )
}

/** What it is, the file, the locations in it, and its warning. With no warning, there may be none. */
export type Sample = [kind: string, file: string, locations: string[], warning?: RegExp]

export function check(...[, file, locations, warning]: Sample) {
  const { pack, warnings } = read(file)
  expect(outline(pack)).toEqual(locations)
  if (warning) expect(warnings.join('\n')).toMatch(warning)
  else expect(warnings).toEqual([])
}
