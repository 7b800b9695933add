import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { checkedConfig } from '../../build/checkedConfig'

test('the build takes a sound config.json, and names the fault in another', async () => {
  const root = mkdtempSync(join(tmpdir(), 'parlour-config-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const config = join(root, 'public', 'config.json')
  const run = () =>
    build({ root, configFile: false, logLevel: 'silent', plugins: [checkedConfig()] })
  mkdirSync(join(root, 'public'))
  writeFileSync(join(root, 'index.html'), '<!doctype html>')

  copyFileSync('public/config.json', config)
  await run()
  writeFileSync(config, '{ "version": 1, "broker": { "host": "example.org" }, "iceServers": [] }')
  await expect(run()).rejects.toThrow(/config\.json has no “broker\.port”/)
})
