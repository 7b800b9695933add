import { t, tell } from '../../language/t'
import { brokerOf, type ConfigFault } from '../../net/config'
import { siteTrouble } from '../../session/broker'
import { useSettings } from '../settings/store'

export function siteFaultWords(faults: readonly ConfigFault[]): string {
  const fault = faults.map((one) => tell('config', one)).join(' ')
  return t('connection-site-fault', { fault })
}

/** The likely reason why a room code cannot be looked up, or not yet, in a sentence. Reactive. */
export function brokerTrouble(slow = false): string {
  const own = useSettings().network
  if (own) {
    const host = brokerOf(own, location)?.host
    if (!host) return t('connection-not-set-up')
    return t(slow ? 'connection-own-slow' : 'connection-own-silent', { host })
  }
  if (slow) return t('connection-slow')
  const site = siteTrouble.value
  if (site?.is === 'bad-file') return siteFaultWords(site.faults)
  return t(site ? 'connection-not-set-up' : 'connection-no-internet')
}
