import * as v from 'valibot'
import { t } from '../../language/t'
import { brokenRule, brokerOf, type NetConfig, NetConfigSchema } from '../../net/config'

/** A config as people type it. `relays` has a server on each line, with any user name and password. */
export interface ServerForm {
  address: string
  key: string
  relays: string
}

export type ServerReading =
  { readonly config: NetConfig } | { readonly field: keyof ServerForm; problem(): string }

type Page = Pick<URL, 'hostname' | 'port' | 'protocol'>

const SECURE = /^(https|wss):$/
const PLAIN = /^(http|ws):$/
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/

export function toServerForm(config: NetConfig, page: Page): ServerForm {
  const broker = brokerOf(config, page)
  const origin = broker && `${broker.secure ? 'https' : 'http'}://${broker.host}:${broker.port}`
  const lines = config.iceServers.flatMap(({ urls, username, credential }) =>
    [urls].flat().map((url) => [url, username, credential].filter(Boolean).join(' ')),
  )
  return {
    address: origin ? new URL(broker.path, origin).href : '',
    key: broker?.key ?? '',
    relays: lines.join('\n'),
  }
}

export function readServerForm(form: ServerForm, page: Page): ServerReading {
  const url = parseAddress(form.address.trim())
  if (!url) {
    return { field: 'address', problem: () => t('servers-bad-address') }
  }
  const secure = SECURE.test(url.protocol)
  if (!secure && page.protocol === 'https:' && !LOOPBACK.test(url.hostname)) {
    return { field: 'address', problem: () => t('servers-needs-https') }
  }
  const port = Number(url.port || (secure ? 443 : 80))
  const key = form.key.trim()
  const broker = { host: url.hostname, port, path: url.pathname, secure, ...(key && { key }) }
  const lines = form.relays.split('\n').map((line) => line.trim())
  const filled = lines.filter(Boolean)

  const result = v.safeParse(NetConfigSchema, {
    version: 1,
    broker,
    iceServers: filled.map(readRelay),
  })
  if (result.success) return { config: result.output }

  const [issue] = result.issues
  const rule = brokenRule(issue)
  // Length is the only limit that a typed form can break with no rule to name.
  const problem = (): string => t(rule ? `config-${rule}` : 'servers-too-long')
  const [part, inner] = issue.path?.map((step) => step.key) ?? []
  if (part === 'broker') return { field: inner === 'key' ? 'key' : 'address', problem }
  if (typeof inner !== 'number') return { field: 'relays', problem: () => t('servers-too-many') }
  const line = lines.indexOf(filled[inner] ?? '') + 1
  return { field: 'relays', problem: () => t('servers-line', { line, problem: problem() }) }
}

function parseAddress(address: string): URL | null {
  try {
    const url = new URL(address.includes('://') ? address : `https://${address}`)
    const isWeb = SECURE.test(url.protocol) || PLAIN.test(url.protocol)
    return isWeb && !url.username && !url.search && !url.hash ? url : null
  } catch {
    return null
  }
}

/** A password may hold spaces. */
function readRelay(line: string): unknown {
  const [, urls, username, credential] = /^(\S+)\s*(\S*)\s*(.*)$/.exec(line) ?? []
  return { urls, ...(username && { username }), ...(credential && { credential }) }
}
