import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { RoomClient } from '../../client/roomClient'
import type { Farewell } from '../../engine/commands'
import type { PeerLink } from '../../net/channelLink'
import type { DialFailure } from '../../net/dial'
import { startGuestNet } from '../connection/guestNet'
import { callRoom } from '../connection/route'
import { useRoom } from '../room/store'
import { giveUpSeat, keepSeat } from './keepSeat'
import { greet, KEEP_TRYING_MS, knock } from './knock'
import { seatFor, setTabSeat, type Seat, type Wish } from './seats'

export type JoinProblem = DialFailure | Farewell

type Way = (client: RoomClient, seat: Seat, signal: AbortSignal) => ReturnType<typeof knock>

/** This tab's attempt to get into a room. A new attempt ends the one before. */
export const useJoining = defineStore('joining', () => {
  const router = useRouter()
  const room = useRoom()
  const trying = shallowRef(false)
  const problem = shallowRef<JoinProblem | null>(null)
  /** What the latest attempt asked for. */
  const wish = shallowRef<Wish | null>(null)
  let attempt: AbortController | null = null

  router.afterEach((to) => {
    if (/^\/(join|room)/.test(to.path)) return
    cancel()
    wish.value = null
  })

  function cancel(): void {
    attempt?.abort()
    attempt = null
    trying.value = false
    problem.value = null
  }

  async function enter(wanted: Wish | Seat, way: Way): Promise<void> {
    cancel()
    attempt = new AbortController()
    const { signal } = attempt
    trying.value = true
    wish.value = wanted
    const seat = 'token' in wanted ? wanted : await seatFor(wanted)
    // Stored before the hello, so that a reload from here on cannot take a second seat.
    if (!signal.aborted) setTabSeat(seat)
    const { token, name, watch, code } = seat
    const client = new RoomClient({ token, name, watch, code })
    const outcome = await way(client, seat, signal)
    if (signal.aborted) return client.close()

    attempt = null
    trying.value = false
    if (outcome !== null && typeof outcome !== 'string') return sitDown(client, seat, outcome)
    client.close()
    if (outcome === null) return
    problem.value = outcome
    giveUpSeat(seat, outcome)
  }

  function sitDown(client: RoomClient, seat: Seat, link: PeerLink): void {
    problem.value = wish.value = null
    const leaveSeat = keepSeat(client, seat)
    const net = startGuestNet(client, seat.token, link)
    room.enter(client, {
      onExit() {
        net.close()
        leaveSeat()
      },
    })
  }

  /** Someone who holds a seat is not turned away by the clock: the host may be long in coming. */
  const throughBroker: Way = (client, seat, signal) =>
    knock({
      call: (onProgress) => callRoom(seat.code, signal, onProgress),
      greet: (link) => greet(client, link, signal),
      onFailure: (failure) => (problem.value = failure),
      forMs: seat.heldAt === null ? KEEP_TRYING_MS : Infinity,
      signal,
    })

  function overLink(link: PeerLink): Way {
    return async (client, _seat, signal) => {
      const verdict = signal.aborted ? 'silence' : await greet(client, link, signal)
      if (verdict !== 'silence') return verdict === 'welcome' ? link : verdict
      link.close()
      if (!signal.aborted) problem.value = 'unreachable'
      return null
    }
  }

  return {
    trying,
    problem,
    wish,
    cancel,
    byCode: (wanted: Wish | Seat) => enter(wanted, throughBroker),
    byPairing: (wanted: Wish, link: PeerLink) => enter(wanted, overLink(link)),
    showScreen: (code: string) => router.replace(`/join/${code}`),
  }
})
