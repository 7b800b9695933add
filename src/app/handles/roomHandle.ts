import { computed, effectScope, markRaw, onScopeDispose, shallowRef, type Ref } from 'vue'
import { Listeners } from '../../client/listeners'
import type { ClientState, RoomClient } from '../../client/roomClient'
import type { Command } from '../../engine/commands'
import type { SeatId } from '../../engine/player'
import type { RoomView, View, Viewer } from '../../engine/roomView'
import type { Lobby, Match } from '../../games/manifest'
import type { Undo } from '../../net/link'
import { useFeed } from './feed'
import { useHostSeats } from './hostSeats'
import { useLobby } from './lobby'
import { createMatch } from './match'

type Live<Value> = Readonly<Ref<Value>>

/** A room as the app's screens hold it. `me` and `room` are null until the first view. */
export interface RoomHandle {
  readonly client: RoomClient
  readonly me: Live<Viewer | null>
  /** Does not change on a game's actions. */
  readonly room: Live<RoomView | null>
  readonly state: Live<ClientState>
  /** A new object for each match, and when this viewer's seat changes. Null in the lobby. */
  readonly match: Live<Match | null>
  readonly lobby: Live<Lobby | null>
  command(command: Command): boolean
  /** Refusals to this screen, and to the seats that are passed round on it. */
  onRefusal(listener: (code: string) => void): Undo
  /** Stops following the client, and leaves it open. */
  dispose(): void
}

export interface HandleOptions {
  /** Given on the host's own screen, which then runs the seats that live on its device. */
  connectSeat?(seat: SeatId): RoomClient
  askWhoPlays?(): Promise<SeatId[] | null>
}

export function createRoomHandle(client: RoomClient, options: HandleOptions = {}): RoomHandle {
  const scope = effectScope(true)
  const handle = scope.run(() => useRoomHandle(client, options))
  if (!handle) throw new Error('A new effect scope is always active')
  return markRaw({ ...handle, dispose: () => scope.stop() })
}

function useRoomHandle(client: RoomClient, options: HandleOptions): Omit<RoomHandle, 'dispose'> {
  const { connectSeat, askWhoPlays = async () => [] } = options
  const match = shallowRef<Match | null>(null)
  const refusals = new Listeners<string>()
  // Each match has its own ref, so a screen on its way out keeps a view that it can draw.
  let gameView = shallowRef<unknown>(null)

  function follow({ me, room, game }: View): void {
    const id = room.match?.id
    if (id === undefined || game === null) match.value = null
    else if (id === match.value?.id && me.seat === match.value.seat) gameView.value = game
    else {
      gameView = shallowRef(game)
      match.value = createMatch(feed, { id, view: gameView, localSeats: seatsIn(id), askWhoPlays })
    }
  }

  function openSeat(seatClient: RoomClient, seat: SeatId): RoomHandle {
    const isLocal = client.view?.room.players.find(({ id }) => id === seat)?.kind === 'local'
    if (isLocal) seatClient.onRefusal((code) => refusals.emit(code))
    return createRoomHandle(seatClient)
  }

  const feed = useFeed(client, follow)
  const seats = connectSeat && useHostSeats(feed, (seat) => openSeat(connectSeat(seat), seat))
  const seatsIn = (id: number): Live<readonly Match[]> =>
    computed(() =>
      (seats?.value ?? []).flatMap(({ match: { value } }) => (value?.id === id ? [value] : [])),
    )
  onScopeDispose(client.onRefusal((code) => refusals.emit(code)))
  if (client.view) follow(client.view)

  const { me, room, state } = feed
  const command = (order: Command): boolean => client.command(order)
  return { client, me, room, state, match, lobby: useLobby(feed), command, onRefusal: refusals.add }
}
