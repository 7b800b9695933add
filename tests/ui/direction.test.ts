import { readdirSync, readFileSync } from 'node:fs'
import postcss from 'postcss'
import { expect, test } from 'vitest'

/** The declarations that would not be mirrored in a language that is read from the right. */
function oneSided(css: string): string[] {
  const found: string[] = []
  postcss.parse(css).walkDecls(({ prop, value, parent }) => {
    if (parent?.type === 'rule' && parent.selector.includes('[dir=')) return
    const [, right, , left = right] = postcss.list.space(value)
    const isSided =
      /^(margin|padding|border)-(\w+-)?(left|right)/.test(prop) ||
      (prop === 'text-align' && /left|right/.test(value)) ||
      (/^(margin|padding|border-width)$/.test(prop) && left !== right)
    // A notch stays where it is.
    if (isSided && !value.includes('safe-area')) found.push(`${prop}: ${value}`)
  })
  return found
}

test('the check knows a one-sided style', () => {
  const css =
    'a { margin-left: 0; padding: 1px 2px 3px 4px; padding: 1px 2px; margin-inline-end: 0 }'
  expect(oneSided(css)).toEqual(['margin-left: 0', 'padding: 1px 2px 3px 4px'])
})

test('no style sets a margin, a border or an alignment by left and right', () => {
  const found = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(vue|css)$/.test(file))
    .flatMap((file) => {
      const text = readFileSync(`src/${file}`, 'utf8')
      const styles = [...text.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map(([, css]) => css)
      return oneSided(file.endsWith('.css') ? text : styles.join('')).map(
        (one) => `${file}: ${one}`,
      )
    })
  expect(found).toEqual([])
})
