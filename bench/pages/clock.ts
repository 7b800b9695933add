// The floor of idle cost: a room's open links, with nothing sent on them, and a clock.
import { Peer } from 'peerjs'
import { peerOptions, seat } from './seat'

const hostId = new URLSearchParams(location.search).get('room') ?? ''
const clock = document.body.appendChild(document.createElement('p'))

function start(): void {
  let seconds = 0
  clock.role = 'timer'
  setInterval(() => (clock.textContent = String(++seconds)), 1000)
}

if (seat === 0) new Peer(hostId, peerOptions).once('open', start)
else {
  const peer = new Peer(peerOptions)
  peer.on('open', () =>
    peer.connect(hostId, { reliable: true, serialization: 'raw' }).on('open', () => {
      // A guest of Parlour has no more use for the broker either.
      peer.disconnect()
      start()
    }),
  )
}
