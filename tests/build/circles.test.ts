import { join } from 'node:path'
import { Linter } from 'eslint'
import { afterAll, expect, test } from 'vitest'
import { circles } from '../../build/circles.js'
import { removeTempFolders, tempFolder } from '../support/tempFolder'

afterAll(removeTempFolders)

/** What the rule says of `a.ts`, which imports `b.ts`. */
function problems(others: Record<string, string>) {
  const files = { 'a.ts': "import './b'", ...others }
  const folder = tempFolder(files)
  const config = {
    files: ['**/*.ts'],
    plugins: { parlour: { rules: { circles } } },
    rules: { 'parlour/circles': 'error' },
  }
  return new Linter({ cwd: folder })
    .verify(files['a.ts'], config, join(folder, 'a.ts'))
    .map(({ message }) => message)
}

test.each([
  ['directly', { 'b.ts': "import { a } from './a'" }, 'b.ts → a.ts'],
  ['by a type', { 'b.ts': "import type { A } from './a'" }, 'b.ts → a.ts'],
  ['lazily', { 'b.ts': "const load = () => import('./a')" }, 'b.ts → a.ts'],
  [
    'through a component',
    {
      'b.ts': "import C from './C.vue'",
      'C.vue': '<script setup lang="ts">\nimport { a } from "./a"\n</script>',
    },
    'b.ts → C.vue → a.ts',
  ],
])('an import that leads back %s is named', (_, files, way) => {
  expect(problems(files)).toEqual([`This import goes in a circle: ${way}.`])
})

test('two ways to one file are no circle', () => {
  expect(
    problems({ 'b.ts': "import './c'; import './d'", 'c.ts': "import './d'", 'd.ts': '' }),
  ).toEqual([])
})
