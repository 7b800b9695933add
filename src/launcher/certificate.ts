import { X509Certificate } from 'node:crypto'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { createSecureContext } from 'node:tls'
import type { CertificateFiles } from './arguments'
import { LaunchFailure, reasonOf } from './failure'

const DAY_MS = 24 * 60 * 60 * 1000
const LIFETIME_MS = 365 * DAY_MS
const ALT_NAME = { dns: 2, ip: 7 } as const

/** Both in PEM form. */
export interface Certificate {
  cert: string
  key: string
}

export async function readCertificate(files: CertificateFiles): Promise<Certificate> {
  try {
    const pair = {
      cert: await readFile(files.cert, 'utf8'),
      key: await readFile(files.key, 'utf8'),
    }
    assertUsable(pair)
    return pair
  } catch (error) {
    throw new LaunchFailure(
      `${files.cert} and ${files.key} cannot be used as a certificate and its key: ${reasonOf(error)}`,
    )
  }
}

/** It is kept between runs, so that a phone which has accepted it is not warned again. */
export async function selfMadeCertificate(addresses: string[]): Promise<Certificate> {
  const path = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'parlour', 'lan.pem')
  const kept = await readFile(path, 'utf8').catch(() => '')
  if (isReusable(kept, addresses)) return { cert: kept, key: kept }

  const made = await generate(addresses)
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, made, { mode: 0o600 })
  } catch (error) {
    console.warn(`The certificate could not be kept for next time: ${reasonOf(error)}`)
  }
  return { cert: made, key: made }
}

/** The name that phones must use for the certificate to be valid: an address, or else its domain. */
export function certifiedHost({ cert }: Certificate, addresses: string[]): string | undefined {
  const parsed = new X509Certificate(cert)
  const domains = [...(parsed.subjectAltName ?? '').matchAll(/DNS:([\w.-]+)/g)]
  return (
    addresses.find((address) => parsed.checkIP(address)) ??
    domains.map(([, domain]) => domain).find((domain) => domain !== 'localhost')
  )
}

function assertUsable(pair: Certificate): X509Certificate {
  if (!pair.key.includes('PRIVATE KEY')) throw new Error('there is no key in PEM form')
  createSecureContext(pair)
  return new X509Certificate(pair.cert)
}

function isReusable(pem: string, addresses: string[]): boolean {
  try {
    const parsed = assertUsable({ cert: pem, key: pem })
    const lasts = Date.parse(parsed.validTo) > Date.now() + DAY_MS
    return lasts && addresses.every((address) => parsed.checkIP(address))
  } catch {
    return false
  }
}

/** A certificate and its key in one PEM text. */
async function generate(addresses: string[]): Promise<string> {
  const selfsigned = await import('selfsigned')
  const made = await selfsigned.generate([{ name: 'commonName', value: 'Parlour' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A phone's clock may be behind this one.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + LIFETIME_MS),
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: [
          { type: ALT_NAME.dns, value: 'localhost' },
          ...['127.0.0.1', ...addresses].map((ip) => ({ type: ALT_NAME.ip, ip })),
        ],
      },
    ],
  })
  return `${made.cert.trim()}\n${made.private.trim()}\n`
}
