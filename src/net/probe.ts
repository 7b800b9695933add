import { PATIENCE_MS } from './dial'
import { makeDirectEnd, type End } from './direct'
import type { MakePeer, Route } from './peer'
import { drawToken } from './token'

/** Whether the broker lets this device in. */
export function probeBroker(route: Route, makePeer: MakePeer): Promise<boolean> {
  return new Promise((resolve) => {
    const peer = makePeer(`parlour-check-${drawToken()}`, drawToken(), route)
    const finish = (answered: boolean): void => {
      clearTimeout(timer)
      peer.destroy()
      resolve(answered)
    }
    const timer = setTimeout(() => finish(false), PATIENCE_MS['no-internet'])
    peer.on('open', () => finish(true))
    peer.on('error', () => finish(false))
  })
}

/** Whether this device has an address to offer. `navigator.onLine` cannot tell. */
export async function probeNetwork(makeEnd = makeDirectEnd): Promise<'found' | 'none' | 'blocked'> {
  let end: End | undefined
  try {
    end = makeEnd()
    return (await end.offer()).addresses.length > 0 ? 'found' : 'none'
  } catch {
    return 'blocked'
  } finally {
    end?.close()
  }
}
