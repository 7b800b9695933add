import { EventEmitter } from 'node:events'
import type { Description } from '../../src/net/description'
import type { End } from '../../src/net/direct'
import type { Link } from '../../src/net/link'

export class FakeLink implements Link {
  closed = false
  bufferedAmount = 0
  events = new EventEmitter()

  send(_frame: string) {}
  close() {
    if (this.closed) return
    this.closed = true
    this.events.emit('close')
    this.events.removeAllListeners()
  }
  onFrame(listener: (frame: string) => void) {
    this.events.on('frame', listener)
    return () => void this.events.off('frame', listener)
  }
  onClose(listener: () => void) {
    this.events.on('close', listener)
    return () => void this.events.off('close', listener)
  }
}

let described = 0

export function description(parts: Partial<Description> = {}): Description {
  return {
    ufrag: `u${String(++described).padStart(4, '0')}`,
    password: 'abcdefghijklmnopqrstuvwx',
    fingerprint: Array.from({ length: 32 }, (_, index) => index * 7),
    setup: 'actpass',
    addresses: [{ host: '192.168.1.7', port: 50_000 }],
    ...parts,
  }
}

/** One end of a direct link, which opens when the test says so. */
class FakeEnd implements End {
  state: 'waiting' | 'open' | 'closed' = 'waiting'
  accepted: Description | null = null
  repeats: number[] = []
  onFailed: (() => void) | undefined
  #settle!: (link: Link | null) => void
  opened = new Promise<Link | null>((resolve) => (this.#settle = resolve))

  constructor(private readonly parts: Partial<Description> = {}) {}

  offer = async () => description(this.parts)
  holdOffer = async () => description({ addresses: [] })
  answer = async () => description({ ...this.parts, setup: 'active' })
  accept = async (answer: Description) => void (this.accepted = answer)
  repeatAddresses = (_answer: Description, round: number) => void this.repeats.push(round)

  open() {
    const link = new FakeLink()
    this.state = 'open'
    this.#settle(link)
    return link
  }
  close() {
    if (this.state === 'waiting') this.state = 'closed'
    this.#settle(null)
  }
}

/** Makes ends and remembers them. With `online` false they find no address. */
export function endMaker() {
  const maker = {
    online: true,
    ends: [] as FakeEnd[],
    last: () => maker.ends.at(-1)!,
    waiting: () => maker.ends.filter((end) => end.state === 'waiting'),
    make() {
      maker.ends.push(new FakeEnd(maker.online ? {} : { addresses: [] }))
      return maker.last()
    },
  }
  return maker
}

export function fakeChannel() {
  const channel = {
    sent: [] as string[],
    bufferedAmount: 0,
    onmessage: null as ((event: { data: unknown }) => void) | null,
    onclose: null as (() => void) | null,
    send: (text: string) => void channel.sent.push(text),
  }
  const connection = {
    connectionState: 'connected',
    signalingState: 'have-local-offer',
    onconnectionstatechange: null as (() => void) | null,
    onsignalingstatechange: null as (() => void) | null,
    close: () => void (connection.connectionState = 'closed'),
  }
  return { channel, connection }
}

/** As much of a PeerJS `DataConnection` as Parlour uses. */
export class FakeCall extends EventEmitter {
  wire = fakeChannel()
  peerConnection = this.wire.connection
  dataChannel = this.wire.channel

  constructor(
    readonly serialization = 'raw',
    readonly reliable = true,
  ) {
    super()
  }
  close() {
    this.peerConnection?.close()
  }
  get isClosed() {
    return this.wire.connection.connectionState === 'closed'
  }
}

class FakePeer extends EventEmitter {
  destroyed = false
  calls: FakeCall[] = []
  called = ''
  /** What was sent to the broker, and what PeerJS would keep of its answers. */
  sent: { dst: string; payload: { connectionId: string } }[] = []
  kept: string[] = []
  socket = Object.assign(new EventEmitter(), { send: (message) => void this.sent.push(message) })

  constructor(
    readonly id: string,
    readonly token: string,
  ) {
    super()
  }
  connect(id: string, options: { serialization: string; reliable: boolean }) {
    this.called = id
    this.calls.push(new FakeCall(options.serialization, options.reliable))
    return this.calls.at(-1)!
  }
  ring(call = new FakeCall()) {
    this.calls.push(call)
    this.emit('connection', call)
    return call
  }
  /** As a broker that leads to this peer: passes on what it has sent to its own id. */
  echo() {
    for (const message of this.sent.splice(0).filter(({ dst }) => dst === this.id)) {
      this.kept.push(message.payload.connectionId)
      this.socket.emit('message', { ...message, src: this.id })
    }
  }
  _getMessages(id: string) {
    this.kept = this.kept.filter((other) => other !== id)
  }
  fail(type: string) {
    this.emit('error', { type })
  }
  destroy() {
    this.destroyed = true
    for (const call of this.calls) call.close()
  }
}

export function peerMaker() {
  const peers: FakePeer[] = []
  const broker = { host: 'localhost', port: 1, path: '/', secure: false }
  const makePeer = (id: string, token: string) => peers[peers.push(new FakePeer(id, token)) - 1]
  return { peers, last: () => peers.at(-1)!, route: { broker, iceServers: [] }, makePeer }
}
