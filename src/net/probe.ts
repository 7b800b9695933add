import { isMobileOnly } from './address'
import { makeDirectEnd, type End } from './direct'
import { reachBroker, type Reaching } from './reachBroker'

/** Whether the broker lets this device in. */
export async function probeBroker(reaching: Reaching): Promise<boolean> {
  const peer = await reachBroker(reaching)
  peer?.destroy()
  return peer !== null
}

export type NetworkKind = 'local' | 'mobile' | 'none' | 'blocked'

/** Whether this device has an address to offer. `navigator.onLine` cannot tell. */
export async function probeNetwork(makeEnd = makeDirectEnd): Promise<NetworkKind> {
  let end: End | undefined
  try {
    end = makeEnd()
    const { addresses } = await end.offer()
    if (addresses.length === 0) return 'none'
    return isMobileOnly(addresses) ? 'mobile' : 'local'
  } catch {
    return 'blocked'
  } finally {
    end?.close()
  }
}
