import { flushPromises } from '@vue/test-utils'
import { onTestFinished, vi } from 'vitest'
import { PROTOCOL_VERSION } from '../../src/engine/protocol'
import { FIRST_REIGN } from '../../src/engine/reign'
import { NO_NETWORK } from '../../src/net/config'
import type { Link } from '../../src/net/link'
import { createSession } from '../../src/session/session'
import { lobby } from '../engine/tally'

const HOSTING = { is: 'hosting', reign: FIRST_REIGN, holds: null, offers: false, word: null }

/** Plays the host's page, which says that it hosts before the room is sent a hello. */
function atTheDoor(link: Link): Link {
  const greeting = { t: 'hello', protocol: PROTOCOL_VERSION, status: HOSTING, nonce: '' }
  let hear: (frame: string) => void
  return {
    ...link,
    onFrame: (listener) => link.onFrame((hear = listener)),
    send(frame) {
      if (JSON.parse(frame).status) queueMicrotask(() => hear(JSON.stringify(greeting)))
      else link.send(frame)
    },
  }
}

/** A real session that has scanned a real room in memory, and got whatever answer it gives. */
export async function scan(prepare: (room: ReturnType<typeof lobby>) => void = () => {}) {
  const room = lobby([])
  prepare(room)
  const { world } = room
  const session = createSession({ config: async () => NO_NETWORK, onTrouble() {} })
  const request = { code: world.room.state.code, name: 'Ana', watch: false }
  const wire = world.wire()
  async function settle() {
    world.run()
    await flushPromises()
  }
  void session.join(request, atTheDoor(wire.link))
  await vi.waitUntil(() => wire.inFlight > 0, 60_000)
  await settle()
  onTestFinished(() => {
    wire.heal()
    room.command({ type: 'close' })
    session.reset()
  })
  return { ...room, session, request, wire, settle }
}
