import type { Server } from 'node:http'
import express, { type Express } from 'express'
import { ExpressPeerServer } from 'peer'
import { WebSocketServer } from 'ws'

const BROKER_PATH = '/broker'
/** An offer with its candidates is a few kilobytes. */
const MAX_MESSAGE_BYTES = 64 * 1024

/**
 * Runs a PeerJS broker on `server`, and returns the routes that go with it: the broker's own, and
 * a `config.json` that names it. `joinUrl` is the address that other devices should open.
 */
export function attachBroker(server: Server, joinUrl?: string): Express {
  const broker = ExpressPeerServer(server, {
    createWebSocketServer: ({ path }) => socketsAt(server, path),
  })
  // Raised for a message that cannot be read. With no listener, it would end the process.
  broker.on('error', () => {})
  // The library later puts `dst` into a string, in a timer where nothing catches a failure.
  broker.on('message', (_client, message) => {
    if (message.dst !== undefined && typeof message.dst !== 'string') {
      throw new Error('The message has no usable address')
    }
  })

  const routes = express().disable('x-powered-by')
  routes.use(BROKER_PATH, broker)
  routes.get(/\/config\.json$/, (_request, response) => {
    response.set('Cache-Control', 'no-store').json({
      version: 1,
      broker: { sameOrigin: true, path: BROKER_PATH },
      iceServers: [],
      joinUrl,
    })
  })
  return routes
}

/** Takes the sockets at `path`, and leaves the rest to whoever else listens, as Vite does. */
function socketsAt(server: Server, path: string | undefined): WebSocketServer {
  const sockets = new WebSocketServer({ noServer: true, path, maxPayload: MAX_MESSAGE_BYTES })
  server.on('upgrade', (request, socket, head) => {
    if (sockets.shouldHandle(request)) {
      sockets.handleUpgrade(request, socket, head, (opened) => {
        sockets.emit('connection', opened, request)
      })
    } else if (server.listenerCount('upgrade') === 1) {
      socket.destroy()
    }
  })
  return sockets
}
