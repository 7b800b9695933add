import { createRequire } from 'node:module'
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data'

/** The README and public/early.js name these too. */
export const OLDEST = { Safari: 16, Chrome: 105, Firefox: 115, 'Samsung Internet': 20 }

/** As the bundler names them. Samsung Internet 20 is Chrome 106. */
export const TARGET = [
  `safari${OLDEST.Safari}`,
  `ios${OLDEST.Safari}`,
  `chrome${OLDEST.Chrome}`,
  `firefox${OLDEST.Firefox}`,
]

const VERSIONS: [BrowserName, number][] = [
  ['safari', OLDEST.Safari],
  ['safari_ios', OLDEST.Safari],
  ['chrome', OLDEST.Chrome],
  ['chrome_android', OLDEST.Chrome],
  ['firefox', OLDEST.Firefox],
  ['firefox_android', OLDEST.Firefox],
  ['samsunginternet_android', OLDEST['Samsung Internet']],
]

/** MDN's table of which browser has what. It is large, so it is read at the first need. */
export const compat = (): CompatData => createRequire(import.meta.url)('@mdn/browser-compat-data')

/** Takes the name of something that a file uses, and its entry in that table if it has one. */
export type Use = (name: string, feature: Identifier | undefined) => void

/** An entry's own child of that name. */
export function child(entry: Identifier | undefined, name: string): Identifier | undefined {
  return entry && name !== '__compat' && Object.hasOwn(entry, name) ? entry[name] : undefined
}

/** The oldest browsers that lack a feature. One that takes a prefix has it: the bundler adds those. */
export function lacking(feature: Identifier | undefined): BrowserName[] {
  const support = feature?.__compat?.support
  const since = (version: unknown): number => parseFloat(String(version).replace('≤', ''))
  return VERSIONS.filter(([browser, oldest]) => {
    const ways = [support?.[browser] ?? []].flat()
    const has = ways.some(
      ({ version_added, version_removed, flags }) =>
        !flags && since(version_added) <= oldest && !(since(version_removed) <= oldest),
    )
    return ways.length > 0 && !has
  }).map(([browser]) => browser)
}
