import { brokerOf, type NetConfig } from '../../net/config'
import { probeBroker, probeNetwork } from '../../net/probe'
import { prepareRoute, siteConfig, siteTrouble } from '../../session/broker'
import { useSettings } from '../settings/store'

export interface Finding {
  readonly ok: boolean
  readonly message: string
}

const good = (message: string): Finding => ({ ok: true, message })
const bad = (message: string): Finding => ({ ok: false, message })

/** The user's own servers win over the site's. */
export async function currentConfig(): Promise<NetConfig> {
  const settings = useSettings()
  await settings.loaded
  return settings.network ?? siteConfig()
}

const NOT_SET_UP = 'Room codes are not set up here.'

/** The likely reason why a room code could not be looked up, in a sentence. Reactive. */
export function brokerTrouble(): string {
  const own = useSettings().network
  if (own) {
    const host = brokerOf(own, location)?.host
    return host ? `Your own server in Settings, ${host}, does not answer.` : NOT_SET_UP
  }
  const site = siteTrouble.value
  if (site) return site.is === 'no-broker' ? NOT_SET_UP : `This site’s ${site.fault}`
  return 'No internet, or the server for room codes is down.'
}

/** Whether rooms can be joined by code with this config, or with the site's if it is null. */
export async function testNetwork(config: NetConfig | null): Promise<Finding> {
  const known = config ?? (await siteConfig())
  const site = config ? null : siteTrouble.value
  if (site?.is === 'bad-file') return bad(`This site’s ${site.fault} Tell whoever runs it.`)
  if (!known.broker) {
    return bad(`${config ? NOT_SET_UP : brokerTrouble()} Pair without internet instead.`)
  }
  const prepared = await prepareRoute(known)
  return prepared && (await probeBroker(prepared.route, prepared.makePeer))
    ? good('The service that looks up room codes answers.')
    : bad(
        'The service that looks up room codes does not answer. Check the internet connection, or pair without internet.',
      )
}

async function checkPage(): Promise<Finding> {
  return isSecureContext
    ? good('Parlour is open at a secure address.')
    : bad('This address begins with http, so the browser keeps the camera off. Open it with https.')
}

async function checkLocalNetwork(): Promise<Finding> {
  const found = await probeNetwork()
  if (found === 'found') return good('This device is on a network.')
  return found === 'blocked'
    ? bad('This browser blocks direct links. Try another, or turn off its privacy add-ons.')
    : bad('No network was found. Join the host’s Wi-Fi or hotspot, and allow the camera.')
}

async function checkCamera(): Promise<Finding> {
  const devices = await navigator.mediaDevices?.enumerateDevices().catch(() => [])
  if (!devices?.some(({ kind }) => kind === 'videoinput')) {
    return bad('No camera was found. You can still pair by copying and pasting the codes.')
  }
  // Older browsers cannot be asked about the camera.
  const permission = await navigator.permissions?.query({ name: 'camera' }).catch(() => null)
  return permission?.state === 'denied'
    ? bad('The camera is blocked. Allow it in this site’s settings, to scan codes.')
    : good('There is a camera for scanning codes.')
}

async function checkRoomCodes(): Promise<Finding> {
  const settings = useSettings()
  await settings.loaded
  return testNetwork(settings.network)
}

export const CHECKS: readonly { readonly title: string; run(): Promise<Finding> }[] = [
  { title: 'Wi-Fi', run: checkLocalNetwork },
  { title: 'Room codes', run: checkRoomCodes },
  { title: 'Camera', run: checkCamera },
  { title: 'Address', run: checkPage },
]
