import { spawnSync } from 'node:child_process'
import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { LAUNCHER } from '../../scripts/setup.js'
import { largestPack } from '../games/spyfall/packs/largest'
import { removeTempFolders, tempFolder } from '../support/tempFolder'

test.afterEach(removeTempFolders)

function checkPack(path: string, ...more: string[]) {
  const options = { encoding: 'utf8', maxBuffer: Infinity } as const
  return spawnSync(process.execPath, [LAUNCHER, 'check-pack', path, ...more], options)
}

const fileWith = (text: string) => join(tempFolder({ 'Inns.csv': text }), 'Inns.csv')

test('check-pack prints the pack on standard output, and warnings on standard error', () => {
  const { status, stdout, stderr } = checkPack(fileWith('Location,Roles,Notes\nInn,Cook,old'))
  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toEqual({
    format: 'parlour-pack',
    version: 1,
    name: 'Inns',
    locations: [{ name: 'Inn', roles: ['Cook'] }],
  })
  expect(stderr).toMatch(/^Warning: .*Notes/)
})

test('a file that is not UTF-8 is refused until --encoding names its encoding', () => {
  const path = 'tests/games/spyfall/packs/fixtures/excel-polish.csv'
  expect(checkPack(path)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/encoding is not UTF-8.*--encoding/),
  })
  const { stdout } = checkPack(path, '--encoding', 'windows-1250')
  expect(JSON.parse(stdout).locations[0]).toEqual({ name: 'Łódź', roles: ['Rybak', 'Żeglarz'] })
})

test('the largest pack comes through a pipe whole', () => {
  const pack = largestPack()
  expect(JSON.parse(checkPack(fileWith(JSON.stringify(pack))).stdout)).toMatchObject(pack)
})

test('a refusal is one line on standard error, and exit code 1', () => {
  const huge = fileWith('Inn')
  truncateSync(huge, 100 * 2 ** 20)
  const refusals = [
    [fileWith('Location,Role 1'), /no locations/],
    [huge, /4 MB/],
    [`${huge}.gone`, /no such file/],
    [tempFolder(), /folder/],
  ] as const
  for (const [path, message] of refusals) {
    const { status, stdout, stderr } = checkPack(path)
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1])
    expect(stderr).toMatch(message)
  }
})
