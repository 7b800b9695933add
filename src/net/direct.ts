import { ChannelLink } from './channelLink'
import type { Link } from './link'
import { candidateLine, readDescription, remoteDescription, type Description } from './description'

/** With no network, gathering never reports that it is complete. */
const GATHER_TIMEOUT_MS = 1500
/** Where the first address is slow to come, as on a busy device, it gets this many such waits. */
const GATHER_ROUNDS = 3

export type MakeConnection = () => RTCPeerConnection

/** One end of a connection that no server helps to make. Its steps reject once it is closed. */
export class DirectEnd {
  /** The link once it opens, or null if this end is closed first. */
  readonly opened: Promise<Link | null>
  /** Called if the browser gives up before the link has opened. */
  onFailed: (() => void) | undefined
  private readonly connection: RTCPeerConnection
  private settle: ((link: Link | null) => void) | null = null
  private stopGathering: (() => void) | null = null
  private heldOffer: RTCSessionDescriptionInit | undefined

  constructor(makeConnection: MakeConnection = () => new RTCPeerConnection({ iceServers: [] })) {
    this.connection = makeConnection()
    const channel = this.connection.createDataChannel('parlour', { negotiated: true, id: 0 })
    this.opened = new Promise((resolve) => {
      this.settle = (link) => {
        this.settle = channel.onopen = null
        resolve(link)
      }
    })
    this.connection.onconnectionstatechange = () => {
      if (this.connection.connectionState === 'failed') this.onFailed?.()
    }
    channel.onopen = () => this.settle?.(new ChannelLink(this.connection, channel))
  }

  /** An offer with this device's addresses. */
  async offer(): Promise<Description> {
    await this.connection.setLocalDescription(await this.connection.createOffer())
    return this.gathered()
  }

  /** An offer that is not applied, so it has no addresses and no deadline runs. */
  async holdOffer(): Promise<Description> {
    this.heldOffer = await this.connection.createOffer()
    return readDescription(this.heldOffer.sdp ?? '')
  }

  async answer(offer: Description): Promise<Description> {
    await this.connection.setRemoteDescription(remoteDescription(offer))
    await this.connection.setLocalDescription(await this.connection.createAnswer())
    return this.gathered()
  }

  async accept(answer: Description): Promise<void> {
    if (this.heldOffer) await this.connection.setLocalDescription(this.heldOffer)
    await this.connection.setRemoteDescription(remoteDescription(answer))
  }

  /** Gives the other end's addresses again, as if new, which keeps the attempt from failing. */
  repeatAddresses({ addresses }: Description, round: number): void {
    addresses.forEach((address, index) => {
      const candidate = candidateLine(address, index, round)
      // One address that the browser will not take does not spoil the others.
      this.connection.addIceCandidate({ candidate, sdpMid: '0' }).catch(() => undefined)
    })
  }

  /** Does nothing once the link has opened: the connection is then the link's. */
  close(): void {
    if (!this.settle) return
    this.stopGathering?.()
    this.connection.close()
    this.settle(null)
  }

  private async gathered(): Promise<Description> {
    for (let round = 1; ; round++) {
      const complete = await this.gatheringEnds()
      const description = readDescription(this.connection.localDescription?.sdp ?? '')
      if (complete || description.addresses.length > 0 || round === GATHER_ROUNDS) {
        return description
      }
    }
  }

  private gatheringEnds(): Promise<boolean> {
    const { connection } = this
    if (!this.settle || connection.iceGatheringState === 'complete') return Promise.resolve(true)
    return new Promise((resolve) => {
      const finish = (complete: boolean): void => {
        clearTimeout(timer)
        this.stopGathering = connection.onicegatheringstatechange = null
        resolve(complete)
      }
      const timer = setTimeout(() => finish(false), GATHER_TIMEOUT_MS)
      this.stopGathering = () => finish(true)
      connection.onicegatheringstatechange = () => {
        if (connection.iceGatheringState === 'complete') finish(true)
      }
    })
  }
}

export type End = Pick<DirectEnd, keyof DirectEnd>
export type MakeEnd = () => End

export const makeDirectEnd: MakeEnd = () => new DirectEnd()
