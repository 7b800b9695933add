// The floor: seat 0 passes each message on to everyone. There is no engine, view or check.
import { Peer } from 'peerjs'
import { drawTable, peerOptions, seat } from './seat'

const HOST_ID = 'floor'
const channels: RTCDataChannel[] = []
const show = drawTable((to) => channels[0]?.send(`${seat} is asking ${to}`))

if (seat === 0) {
  const peer = new Peer(HOST_ID, peerOptions)
  peer.on('open', () => show('Ready'))
  peer.on('connection', (call) =>
    call.on('open', () => {
      channels.push(call.dataChannel)
      call.dataChannel.send('Ready')
      call.dataChannel.onmessage = ({ data }) => {
        for (const channel of channels) channel.send(data)
        show(data)
      }
    }),
  )
} else {
  const peer = new Peer(peerOptions)
  peer.on('open', () => {
    const { dataChannel } = peer.connect(HOST_ID, { reliable: true, serialization: 'raw' })
    channels.push(dataChannel)
    dataChannel.onmessage = ({ data }) => show(data)
  })
}
