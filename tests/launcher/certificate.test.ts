import { X509Certificate } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { generate } from 'selfsigned'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { certifiedHost, readCertificate, selfMadeCertificate } from '../../src/launcher/certificate'
import { removeTempFolders, tempFolder } from '../support/tempFolder'

const ADDRESS = '192.0.2.1'
const OTHER_ADDRESS = '192.0.2.2'

let cache
beforeEach(() => {
  cache = tempFolder()
  vi.stubEnv('XDG_CACHE_HOME', cache)
})
afterEach(() => {
  vi.unstubAllEnvs()
  vi.useRealTimers()
  removeTempFolders()
})

const forDomain = (value) =>
  generate([{ name: 'commonName', value }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value }] }],
  })

function filesOf(cert, key) {
  const folder = tempFolder({ cert, key })
  return { cert: join(folder, 'cert'), key: join(folder, 'key') }
}

test('a self-made certificate is kept while it fits the address', async () => {
  const first = await selfMadeCertificate([ADDRESS])
  expect(certifiedHost(first, [OTHER_ADDRESS, ADDRESS])).toBe(ADDRESS)
  expect(await selfMadeCertificate([ADDRESS])).toEqual(first)

  const moved = await selfMadeCertificate([OTHER_ADDRESS])
  expect(new X509Certificate(moved.cert).checkIP(OTHER_ADDRESS)).toBe(OTHER_ADDRESS)
})

test('a kept certificate that has run out or is damaged is replaced', async () => {
  const first = await selfMadeCertificate([ADDRESS])
  vi.setSystemTime(Date.parse(new X509Certificate(first.cert).validTo))
  expect(await selfMadeCertificate([ADDRESS])).not.toEqual(first)

  writeFileSync(join(cache, 'parlour/lan.pem'), first.cert.slice(0, 100))
  expect(certifiedHost(await selfMadeCertificate([ADDRESS]), [ADDRESS])).toBe(ADDRESS)
})

test('with a certificate for a domain, phones are sent to that domain', async () => {
  const made = await forDomain('games.example')
  const certificate = await readCertificate(filesOf(made.cert, made.private))
  expect(certifiedHost(certificate, [ADDRESS])).toBe('games.example')
})

test('a missing, empty or mismatched file is refused by name', async () => {
  const [one, other] = [await forDomain('one.example'), await forDomain('other.example')]
  for (const files of [
    { ...filesOf(one.cert, one.private), cert: join(cache, 'missing.pem') },
    filesOf('', one.private),
    filesOf(one.cert, ''),
    filesOf(one.cert, other.private),
  ]) {
    await expect(readCertificate(files)).rejects.toThrow(`${files.cert} and ${files.key} cannot`)
  }
})
