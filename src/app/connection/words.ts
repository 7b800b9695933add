import { brokerOf } from '../../net/config'
import { siteTrouble } from '../../session/broker'
import { useSettings } from '../settings/store'

export const NOT_SET_UP = 'Room codes are not set up here.'

export const CANNOT_LINK_WORDS =
  'This browser cannot connect to other devices. On an iPhone, Lockdown Mode does that. Turn it off for this site, or use another browser.'

export const NO_NETWORK_CURE =
  'Spyfall needs no network at all: the host adds everyone under People, and taps “Send cards to phones”.'

export const MOBILE_DATA_CURE = 'Join the Wi-Fi, and turn off mobile data and any VPN.'

/** The likely reason why a room code cannot be looked up, or not yet, in a sentence. Reactive. */
export function brokerTrouble(slow = false): string {
  const own = useSettings().network
  if (own) {
    const host = brokerOf(own, location)?.host
    const fault = slow ? 'is slow to answer' : 'does not answer'
    return host ? `Your own server in Settings, ${host}, ${fault}.` : NOT_SET_UP
  }
  if (slow) return 'The server for room codes is slow to answer, or this Wi-Fi is offline.'
  const site = siteTrouble.value
  if (site) return site.is === 'no-broker' ? NOT_SET_UP : `This site’s ${site.fault}`
  return 'No internet, or the server for room codes is down.'
}
