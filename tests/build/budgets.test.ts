import { createHash } from 'node:crypto'
import { build } from 'vite'
import { afterEach, expect, test } from 'vitest'
import { sizeBudgets } from '../../build/budgets'
import { removeTempFolders, tempFolder } from '../support/tempFolder'

afterEach(removeTempFolders)

/** Bytes that gzip cannot shrink. */
const noise = (kilobytes) => createHash('shake256', { outputLength: kilobytes * 1000 }).digest()
const heavyScript = `console.log('${noise(70).toString('base64')}')`

function buildApp(files) {
  const root = tempFolder({
    'index.html': '<script type="module" src="/main.js"></script>',
    ...files,
  })
  return build({ root, configFile: false, logLevel: 'silent', plugins: [sizeBudgets()] })
}

test('the build fails when the first screen needs over 64 KB of script', async () => {
  const files = { 'main.js': `import './heavy.js'`, 'heavy.js': heavyScript }
  await expect(buildApp(files)).rejects.toThrow(/First-screen JavaScript.*budget of 64 KB/)
})

test('a script that loads lazily does not count against the first screen', async () => {
  const files = { 'main.js': `import('./heavy.js')`, 'heavy.js': heavyScript }
  await expect(buildApp(files)).resolves.toHaveProperty('output.length', 3)
})

test('the build fails when all its files come to over 1,000 KB', async () => {
  const files = { 'main.js': 'console.log(1)', 'public/fonts/big.woff2': noise(1001) }
  await expect(buildApp(files)).rejects.toThrow(/Precache.*budget of 1000 KB/)
})
