import { readdirSync, readFileSync } from 'node:fs'
import postcss from 'postcss'
import { expect, test } from 'vitest'

const ON_COMPOSITOR = ['transform', 'translate', 'scale', 'rotate', 'opacity', 'none']

/** The properties that a file's keyframes and transitions move. */
function animatedIn(file: string): string[] {
  const text = readFileSync(`src/${file}`, 'utf8')
  const styles = [...text.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map(([, css]) => css)
  const root = postcss.parse(file.endsWith('.css') ? text : styles.join(''))
  const moved: string[] = []
  root.walkAtRules('keyframes', (frames) => frames.walkDecls(({ prop }) => void moved.push(prop)))
  root.walkDecls(/^transition(-property)?$/, ({ value }) => {
    moved.push(...postcss.list.comma(value).map((one) => postcss.list.space(one)[0]))
  })
  return moved
}

test('every animation moves only what the compositor can move by itself', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  const moved = files
    .filter((file) => /\.(vue|css)$/.test(file))
    .flatMap((file) => animatedIn(file).map((property) => ({ file, property })))
  expect(moved.length).toBeGreaterThan(20)
  expect(moved.filter(({ property }) => !ON_COMPOSITOR.includes(property))).toEqual([])
})
