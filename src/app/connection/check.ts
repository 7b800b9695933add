import type { NetConfig } from '../../net/config'
import { probeBroker, probeNetwork, type NetworkKind } from '../../net/probe'
import { canLink } from '../../net/support'
import { prepareRoute, siteConfig, siteTrouble } from '../../session/broker'
import { CAMERA_WORDS } from '../pairing/words'
import { useSettings } from '../settings/store'
import { bad, good, type Finding } from './finding'
import { brokerTrouble, CANNOT_LINK_WORDS, MOBILE_DATA_CURE, NOT_SET_UP } from './words'

/** The user's own servers win over the site's. */
export async function currentConfig(): Promise<NetConfig> {
  const settings = useSettings()
  await settings.loaded
  return settings.network ?? siteConfig()
}

/** Whether rooms can be joined by code with this config, or with the site's if it is null. */
export async function testNetwork(config: NetConfig | null): Promise<Finding> {
  if (!canLink()) return bad('Room codes need a browser that can connect to other devices.')
  const known = config ?? (await siteConfig())
  const site = config ? null : siteTrouble.value
  if (site?.is === 'bad-file') return bad(`This site’s ${site.fault} Tell whoever runs it.`)
  if (!known.broker) {
    return bad(`${config ? NOT_SET_UP : brokerTrouble()} Pair without internet instead.`)
  }
  const prepared = await prepareRoute(known)
  let slow = false
  if (!prepared || !(await probeBroker({ ...prepared, onSlow: () => (slow = true) }))) {
    return bad(
      'The service that looks up room codes does not answer. Check the internet connection, or pair without internet.',
    )
  }
  return good(`The service that looks up room codes answers${slow ? ', but slowly' : ''}.`)
}

export async function checkPage(): Promise<Finding> {
  return isSecureContext
    ? good('Parlour is open at a secure address.')
    : bad('This address begins with http, so the browser keeps the camera off. Open it with https.')
}

const NETWORKS: Record<NetworkKind, Finding> = {
  local: good('This device is on a network.'),
  mobile: bad(`This device seems to be on mobile data or a VPN. ${MOBILE_DATA_CURE}`),
  none: bad('No network was found. Join the host’s Wi-Fi or hotspot, and allow the camera.'),
  blocked: bad('This browser blocks direct links. Try another, or turn off its privacy add-ons.'),
}

export async function checkLocalNetwork(): Promise<Finding> {
  return canLink() ? NETWORKS[await probeNetwork()] : bad(CANNOT_LINK_WORDS)
}

async function checkCamera(): Promise<Finding> {
  if (isSecureContext && !navigator.mediaDevices) return bad(CAMERA_WORDS.withheld)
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

export async function checkRoomCodes(): Promise<Finding> {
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
