import { readFileSync } from 'node:fs'
import { parse } from 'acorn'
import { build } from 'vite'
import { afterEach, expect, test } from 'vitest'
import { OLDEST } from '../../build/oldest/browsers'
import { oldestBrowsers, tooNewIn } from '../../build/oldest/plugin'
import { removeTempFolders, tempFolder } from '../support/tempFolder'

afterEach(removeTempFolders)

test.each([
  ['a.js', 'x.split(/(?<!a)b/)', 'a lookbehind'],
  ['a.js', 'x.split(RegExp(`(?<=a)b`))', 'a lookbehind'],
  ['a.js', 'class A { static {} }', 'a static block'],
  ['a.js', '/[a--b]/v', 'syntax that is too new'],
  ['a.js', 'x.toSorted()', '.toSorted()'],
  ['a.js', 'x?.checkVisibility()', '.checkVisibility()'],
  ['a.js', 'x.values().map(f)', '.map() of an iterator'],
  ['a.js', 'Object.groupBy(x, f)', 'Object.groupBy'],
  ['a.js', 'Promise.withResolvers()', 'Promise.withResolvers'],
  ['a.js', 'AbortSignal.any(x)', 'AbortSignal.any'],
  ['a.js', 'new CompressionStream("gzip")', 'CompressionStream'],
  ['a.js', 'requestIdleCallback(f)', 'requestIdleCallback'],
  ['a.js', 'globalThis.navigator.getBattery()', 'navigator.getBattery'],
  ['a.css', 'a:has(b){color:red}', ':has'],
  ['a.css', 'a{b{color:red}}', 'nesting'],
  ['a.css', 'a{height:calc(100dvh - 1px)}', 'the unit dvh'],
  ['a.css', 'a{--b:color-mix(in srgb,red,blue)}', 'color-mix()'],
  ['a.css', 'a{height:1px;height:calc(1lh + var(--b))}', 'the unit lh'],
  ['a.css', 'a{grid-template-columns:subgrid}', 'subgrid'],
  ['a.css', 'a{field-sizing:content}', 'field-sizing'],
  ['a.css', '@starting-style{a{opacity:0}}', '@starting-style'],
  ['a.css', '@media (width>=1px){a{opacity:0}}', 'a range in @media'],
])('in %s, %s is too new', (file, text, named) => {
  expect(tooNewIn(file, text)).toContainEqual(expect.stringContaining(named))
})

test.each([
  ['a.js', 'Object.values(x).map(f).findLast(f).at(-1); structuredClone(AbortSignal.timeout(1))'],
  ['a.js', 'class A { #b = /(?<name>a)/ }'],
  ['a.css', '@container (min-width:1px){a{height:100vh;height:100dvh;width:5cqw}}'],
  ['a.css', '@supports selector(:has(*)){a:has(b){color:red}}'],
])('in %s, %s is not', (file, text) => expect(tooNewIn(file, text)).toEqual([]))

function buildApp(script: string) {
  const root = tempFolder({
    'index.html': '<script type="module" src="/main.js"></script>',
    'main.js': script,
  })
  return build({ root, configFile: false, logLevel: 'silent', plugins: [oldestBrowsers()] })
}

test('a build lowers what it can, and fails on what it cannot', async () => {
  await expect(buildApp('window.A = class { static { alert(1) } }')).resolves.toBeDefined()
  await expect(buildApp('alert(/(?<=a)b/.test(name))')).rejects.toThrow(/lookbehind.*safari_ios/)
})

test('the README and the notice name the oldest browsers', () => {
  const readme = readFileSync('README.md', 'utf8').replace(/\s+/g, ' ')
  const notice = readFileSync('public/early.js', 'utf8')
  for (const [name, version] of Object.entries(OLDEST)) {
    expect(readme).toContain(`${name} ${version}`)
    expect(notice).toContain(`${name.split(' ')[0].toLowerCase()}: ${version}`)
  }
})

test('the notice for an older browser is in syntax that any browser reads', () => {
  expect(parse(readFileSync('public/early.js', 'utf8'), { ecmaVersion: 5 }).body).toHaveLength(2)
})
