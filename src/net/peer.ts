import type { DataConnection, Peer } from 'peerjs'
import { ChannelLink } from './channelLink'
import type { Link } from './link'
import type { Broker } from './config'

/** Where and how devices are introduced to each other. */
export interface Route {
  readonly broker: Broker
  readonly iceServers: RTCIceServer[]
}

export type MakePeer = (id: string, token: string, route: Route) => Peer

/** Ids share one namespace on a public broker. */
export function roomPeerId(code: string): string {
  return `parlour-room-${code}`
}

export async function loadPeerMaker(): Promise<MakePeer> {
  const { Peer } = await import('peerjs')
  // The whole `config` is given, or PeerJS would add servers of its own.
  return (id, token, { broker, iceServers }) =>
    new Peer(id, { ...broker, key: broker.key ?? 'peerjs', token, config: { iceServers } })
}

/**
 * Takes an open connection away from PeerJS. From here on frames go straight to the channel, and
 * nothing that happens to the broker or the `Peer` can close it.
 */
export function takeOver(call: DataConnection): Link {
  const { peerConnection, dataChannel } = call
  peerConnection.onicecandidate = null
  peerConnection.oniceconnectionstatechange = null
  peerConnection.ondatachannel = null
  peerConnection.ontrack = null
  Object.assign(call, { peerConnection: null, dataChannel: null })
  call.removeAllListeners()
  call.close()
  return new ChannelLink(peerConnection, dataChannel)
}
