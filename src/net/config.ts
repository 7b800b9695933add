import * as v from 'valibot'

const MAX_ICE_SERVERS = 8
const CONFIG_TIMEOUT_MS = 1500

/** The schema gives these codes as its messages. */
const RULES = ['bad-path', 'bad-key', 'bad-port', 'bad-host', 'bad-scheme', 'no-login'] as const

export type ConfigRule = (typeof RULES)[number]

export type ConfigFault =
  | { readonly code: 'not-json'; readonly reason: string }
  | { readonly code: 'missing' | 'impossible'; readonly field: string }
  | { readonly code: 'not-object' | ConfigRule }

const Text = v.pipe(v.string(), v.maxLength(512))
const Path = v.pipe(Text, v.regex(/^[\w./~-]*$/, 'bad-path' satisfies ConfigRule))
const Key = v.pipe(Text, v.regex(/^[\w.~-]+$/, 'bad-key' satisfies ConfigRule))
const PORT_RANGE: ConfigRule = 'bad-port'

const BrokerSchema = v.object({
  host: v.pipe(Text, v.regex(/^([\w.-]+|\[[\da-f:]+\])$/i, 'bad-host' satisfies ConfigRule)),
  port: v.pipe(
    v.number(PORT_RANGE),
    v.integer(PORT_RANGE),
    v.minValue(1, PORT_RANGE),
    v.maxValue(65535, PORT_RANGE),
  ),
  path: Path,
  secure: v.boolean(),
  key: v.optional(Key),
})

const SameOrigin = v.object({ sameOrigin: v.literal(true) })
const OwnBrokerSchema = v.object({ ...SameOrigin.entries, path: Path })

const IceUrl = v.pipe(Text, v.regex(/^(stun|turn)s?:[^\s/]+$/, 'bad-scheme' satisfies ConfigRule))

const IceServerSchema = v.pipe(
  v.object({
    urls: v.union([IceUrl, v.pipe(v.array(IceUrl), v.minLength(1))]),
    username: v.optional(Text),
    credential: v.optional(Text),
  }),
  // A browser refuses to make any connection at all when given such a server.
  v.check(
    ({ urls, username, credential }) =>
      [urls].flat().every((url) => url.startsWith('stun')) || Boolean(username && credential),
    'no-login' satisfies ConfigRule,
  ),
)

export const NetConfigSchema = v.object({
  version: v.literal(1),
  // Not a union, which could not say which field is at fault.
  broker: v.nullable(v.lazy((input) => (v.is(SameOrigin, input) ? OwnBrokerSchema : BrokerSchema))),
  iceServers: v.optional(v.pipe(v.array(IceServerSchema), v.maxLength(MAX_ICE_SERVERS)), () => []),
  /** Where guests open the app, when that is not the address that the host itself uses. */
  joinUrl: v.optional(v.pipe(Text, v.regex(/^https?:\/\/\S+$/))),
})

export type NetConfig = v.InferOutput<typeof NetConfigSchema>
export type Broker = v.InferOutput<typeof BrokerSchema>

export const NO_NETWORK: NetConfig = { version: 1, broker: null, iceServers: [] }

export function brokenRule(issue: v.BaseIssue<unknown>): ConfigRule | undefined {
  return RULES.find((rule) => rule === issue.message)
}

/** The config in a `config.json`, or its first fault, followed by any rule that explains it. */
export function readConfig(text: string): NetConfig | ConfigFault[] {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    return [{ code: 'not-json', reason: error instanceof Error ? error.message : String(error) }]
  }
  const { success, output, issues } = v.safeParse(NetConfigSchema, json)
  if (success) return output
  const [issue] = issues
  const field = v.getDotPath(issue)
  if (field === null) return [{ code: 'not-object' }]
  if (issue.input === undefined) return [{ code: 'missing', field }]
  const rule = brokenRule(issue)
  return [{ code: 'impossible', field }, ...(rule ? [{ code: rule }] : [])]
}

/** As `readConfig`, or null if the site is slow or has no such file. */
export async function fetchConfig(
  url: string,
  request = fetch,
): Promise<NetConfig | ConfigFault[] | null> {
  try {
    const signal = AbortSignal.timeout(CONFIG_TIMEOUT_MS)
    const response = await request(url, { cache: 'no-store', signal })
    const text = await response.text()
    // A Wi-Fi's sign-in page, or a site's own, answers for any address.
    return response.ok && !text.trimStart().startsWith('<') ? readConfig(text) : null
  } catch {
    return null
  }
}

export function brokerOf(
  { broker }: NetConfig,
  page: Pick<URL, 'hostname' | 'port' | 'protocol'>,
): Broker | null {
  if (broker === null || !('sameOrigin' in broker)) return broker
  const secure = page.protocol === 'https:'
  const port = Number(page.port) || (secure ? 443 : 80)
  return { host: page.hostname, port, path: broker.path, secure }
}
