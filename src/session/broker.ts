import { shallowRef } from 'vue'
import {
  brokerOf,
  type ConfigFault,
  fetchConfig,
  NetConfigSchema,
  NO_NETWORK,
  type NetConfig,
} from '../net/config'
import { dial, type DialFailure, type DialTrouble } from '../net/dial'
import type { Link } from '../net/link'
import { loadPeerMaker, type MakePeer, type Route } from '../net/peer'
import { canLink } from '../net/support'
import { readLocal, writeLocal } from '../storage/local'

const KEPT_CONFIG = 'net-config'
const CONFIG_FRESH_MS = 30_000

/** What the site last said about room codes: that it has none, or why its file cannot be read. */
export const siteTrouble = shallowRef<
  { is: 'no-broker' } | { is: 'bad-file'; faults: readonly ConfigFault[] } | null
>(null)

let latest: { readonly askedAt: number; readonly config: Promise<NetConfig> } | null = null

/** The site's config, or the last one that it gave, or none. */
export function siteConfig(): Promise<NetConfig> {
  if (!latest || performance.now() - latest.askedAt > CONFIG_FRESH_MS) {
    latest = { askedAt: performance.now(), config: askSite() }
  }
  return latest.config
}

async function askSite(): Promise<NetConfig> {
  const answer = await fetchConfig(new URL('config.json', document.baseURI).href)
  const fetched = Array.isArray(answer) ? null : answer
  if (Array.isArray(answer)) siteTrouble.value = { is: 'bad-file', faults: answer }
  else siteTrouble.value = answer?.broker === null ? { is: 'no-broker' } : null
  if (fetched) void writeLocal(KEPT_CONFIG, fetched)
  const config = fetched ?? (await readLocal(KEPT_CONFIG, NetConfigSchema))
  // Knowing nothing is not worth keeping: the next try asks again.
  if (!config) latest = null
  return config ?? NO_NETWORK
}

/** All that talking to the broker takes, or null if there is none or PeerJS cannot run. */
export async function prepareRoute(
  config: NetConfig | Promise<NetConfig>,
): Promise<{ route: Route; makePeer: MakePeer } | null> {
  if (!canLink()) return null
  const [known, makePeer] = await Promise.all([config, loadPeerMaker().catch(() => null)])
  const broker = brokerOf(known, location)
  return broker && makePeer ? { route: { broker, iceServers: known.iceServers }, makePeer } : null
}

export async function callRoom(
  config: Promise<NetConfig>,
  code: string,
  signal: AbortSignal,
  onProgress?: (soFar: DialTrouble) => void,
): Promise<Link | DialFailure> {
  const prepared = await prepareRoute(config)
  if (!prepared) return 'no-internet'
  return dial({ ...prepared, code, signal, onProgress }).catch(() => 'unreachable')
}
