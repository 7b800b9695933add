import { rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { buildIsStale, missingPackages } from '../../scripts/setup.js'
import { removeTempFolders, tempFolder } from '../support/tempFolder'

afterEach(removeTempFolders)

test('a package is missing when it is absent or of another version, unless it is optional', () => {
  const root = tempFolder({
    'package-lock.json': JSON.stringify({
      packages: {
        '': {},
        'node_modules/right': { version: '1.0.0' },
        'node_modules/old': { version: '2.0.0' },
        'node_modules/absent': { version: '1.0.0' },
        'node_modules/for-windows': { version: '1.0.0', optional: true },
      },
    }),
    'node_modules/right/package.json': '{"version":"1.0.0"}',
    'node_modules/old/package.json': '{"version":"1.0.0"}',
  })
  expect(missingPackages(root)).toEqual(['node_modules/old', 'node_modules/absent'])
})

function builtProject() {
  const root = tempFolder({
    'src/main.ts': '',
    'dist/index.html': '',
    'dist-launcher/parlour.js': '',
  })
  const date = (path, seconds) => utimesSync(join(root, path), seconds, seconds)
  date('src', 100)
  date('src/main.ts', 100)
  date('dist-launcher/parlour.js', 200)
  expect(buildIsStale(root)).toBe(false)
  return { root, date }
}

test('the build is stale once a source has changed', () => {
  const { root, date } = builtProject()
  date('src/main.ts', 300)
  expect(buildIsStale(root)).toBe(true)
})

test.each(['src/main.ts', 'dist', 'dist-launcher'])('the build is stale without %s', (path) => {
  const { root } = builtProject()
  rmSync(join(root, path), { recursive: true })
  expect(buildIsStale(root)).toBe(true)
})
