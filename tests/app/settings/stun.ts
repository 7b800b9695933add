import { createSocket } from 'node:dgram'
import { once } from 'node:events'

/** A success header, and one XOR-MAPPED-ADDRESS: 192.0.2.1, from the range kept for examples. */
const HEAD = Buffer.from('0101000c', 'hex')
const ADDRESS = Buffer.from('002000080001a147e112a643', 'hex')

/** A STUN server on loopback that gives every caller the same outside address. */
export async function startStun() {
  const socket = createSocket('udp4')
  socket.on('message', (request, { port, address }) => {
    socket.send(Buffer.concat([HEAD, request.subarray(4, 20), ADDRESS]), port, address)
  })
  await once(socket.bind(0, '127.0.0.1').unref(), 'listening')
  return { url: `stun:127.0.0.1:${socket.address().port}`, stop: () => socket.close() }
}
