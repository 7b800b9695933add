import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import type { NetConfig } from '../../net/config'
import { probeBroker, probeNetwork, type NetworkKind } from '../../net/probe'
import { canLink } from '../../net/support'
import { prepareRoute, siteConfig, siteTrouble } from '../../session/broker'
import { useSettings } from '../settings/store'
import { bad, good, type Finding } from './finding'
import { siteFaultWords } from './words'

/** The user's own servers win over the site's. */
export async function currentConfig(): Promise<NetConfig> {
  const settings = useSettings()
  await settings.loaded
  return settings.network ?? siteConfig()
}

/** Whether rooms can be joined by code with this config, or with the site's if it is null. */
export async function testNetwork(config: NetConfig | null): Promise<Finding> {
  if (!canLink()) return bad('check-codes-no-links')
  const known = config ?? (await siteConfig())
  const site = config ? null : siteTrouble.value
  if (site?.is === 'bad-file') {
    return bad(() => `${siteFaultWords(site.faults)} ${t('check-tell-owner')}`)
  }
  if (!known.broker) {
    const cause = config || site ? 'connection-not-set-up' : 'connection-no-internet'
    return bad(() => `${t(cause)} ${t('check-pair-instead')}`)
  }
  const prepared = await prepareRoute(known)
  let slow = false
  if (!prepared || !(await probeBroker({ ...prepared, onSlow: () => (slow = true) }))) {
    return bad('check-codes-silent')
  }
  return good(slow ? 'check-codes-slow' : 'check-codes-good')
}

export async function checkPage(): Promise<Finding> {
  return isSecureContext ? good('check-address-good') : bad('check-address-plain')
}

const NETWORKS: Record<NetworkKind, Finding> = {
  local: good('check-wifi-local'),
  mobile: bad(() => `${t('check-wifi-mobile')} ${t('connection-mobile-cure')}`),
  none: bad('check-wifi-none'),
  blocked: bad('check-wifi-blocked'),
}

export async function checkLocalNetwork(): Promise<Finding> {
  return canLink() ? NETWORKS[await probeNetwork()] : bad('connection-cannot-link')
}

async function checkCamera(): Promise<Finding> {
  if (isSecureContext && !navigator.mediaDevices) return bad('camera-withheld')
  const devices = await navigator.mediaDevices?.enumerateDevices().catch(() => [])
  if (!devices?.some(({ kind }) => kind === 'videoinput')) {
    return bad('check-camera-missing')
  }
  // Older browsers cannot be asked about the camera.
  const permission = await navigator.permissions?.query({ name: 'camera' }).catch(() => null)
  return permission?.state === 'denied' ? bad('check-camera-blocked') : good('check-camera-good')
}

export async function checkRoomCodes(): Promise<Finding> {
  const settings = useSettings()
  await settings.loaded
  return testNetwork(settings.network)
}

export const CHECKS: readonly { readonly title: PlainId; run(): Promise<Finding> }[] = [
  { title: 'check-wifi', run: checkLocalNetwork },
  { title: 'check-codes', run: checkRoomCodes },
  { title: 'check-camera', run: checkCamera },
  { title: 'check-address', run: checkPage },
]
