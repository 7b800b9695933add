import { flushPromises } from '@vue/test-utils'
import { onTestFinished, vi } from 'vitest'
import { NO_NETWORK } from '../../src/net/config'
import { createSession } from '../../src/session/session'
import { lobby } from '../engine/tally'

/** A real session that has scanned a real room in memory, and got whatever answer it gives. */
export async function scan(prepare: (room: ReturnType<typeof lobby>) => void = () => {}) {
  const room = lobby([])
  prepare(room)
  const { world } = room
  const session = createSession({ config: async () => NO_NETWORK, onSaveTrouble() {} })
  const request = { code: world.room.state.code, name: 'Ana', watch: false }
  const wire = world.wire()
  async function settle() {
    world.run()
    await flushPromises()
  }
  void session.join(request, { ...wire.link, closed: false, say() {}, onTalk() {} })
  await vi.waitUntil(() => wire.inFlight > 0, 60_000)
  await settle()
  onTestFinished(() => {
    wire.heal()
    room.command({ type: 'close' })
    session.reset()
  })
  return { ...room, session, request, wire, settle }
}
