import { t } from '../../language/t'
import type { NetConfig } from '../../net/config'
import { listNames } from '../../ui/format'
import { testNetwork } from '../connection/check'
import type { Finding } from '../connection/finding'

const ANSWER_TIMEOUT_MS = 8000

type IceServer = NetConfig['iceServers'][number]

/** Tries the broker and each STUN and TURN server, and names those that fail. */
export async function testServers(config: NetConfig): Promise<Finding> {
  const [broker, ...answered] = await Promise.all([
    testNetwork(config),
    ...config.iceServers.map(answers),
  ])
  const silent = config.iceServers
    .filter((_, index) => !answered[index])
    .flatMap(({ urls }) => urls)
  if (answered.length === 0) return broker
  const rest = (): string =>
    silent.length === 0
      ? t('servers-all-answer')
      : t('servers-silent', { servers: listNames(silent) })
  return { ok: broker.ok && silent.length === 0, message: () => `${broker.message()} ${rest()}` }
}

/** A STUN server answers with this device's outside address, and a TURN server with a relay. */
async function answers(server: IceServer): Promise<boolean> {
  const wanted = String(server.urls).startsWith('turn') ? 'relay' : 'srflx'
  let connection: RTCPeerConnection | undefined
  try {
    return await new Promise((resolve, reject) => {
      AbortSignal.timeout(ANSWER_TIMEOUT_MS).addEventListener('abort', () => resolve(false))
      connection = new RTCPeerConnection({ iceServers: [server] })
      connection.addEventListener('icecandidate', ({ candidate }) => {
        if (!candidate || candidate.type === wanted) resolve(candidate !== null)
      })
      connection.createDataChannel('test')
      connection.setLocalDescription().catch(reject)
    })
  } catch {
    return false
  } finally {
    connection?.close()
  }
}
