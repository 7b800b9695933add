import type { Player, SeatId } from '../../engine/player'
import type { Reach, RoomView, Spectator, Viewer } from '../../engine/roomView'

export function isPaused(room: RoomView): boolean {
  return room.match !== null && !room.match.finished && room.clock.shift === null
}

/** The clock stands for the moment that it takes the room to reach another device. */
export function isMoving({ helm }: RoomView): boolean {
  return helm.move !== null && !helm.move.asking
}

/** The room's code works, or is expected to in a moment. */
export function codeMayWork(reach: Reach): boolean {
  return reach === 'online' || reach === 'trying'
}

export function seatedPlayers(room: RoomView): Player[] {
  return room.players.filter((player) => player.presence !== 'gone')
}

export function spectatorsOf(room: RoomView): Spectator[] {
  return room.spectators.filter((spectator) => spectator.presence !== 'gone')
}

export function ownPlayer(room: RoomView, me: Viewer): Player | undefined {
  return room.players.find((player) => player.id === me.seat)
}

/** What sets a seat apart, in a word or two each, the most pressing first. */
export function seatNotes(
  player: Player,
  room: RoomView,
  me: Viewer,
  { brief = false } = {},
): string[] {
  const isCarried = player.carrier !== null && player.carrier !== me.id
  const notes: [applies: boolean, note: string][] = [
    [player.presence === 'dropped', 'Dropped'],
    [player.outdated, 'Needs an update'],
    [player.sittingOut, 'Sitting out'],
    [player.id === me.seat, 'You'],
    [player.id === room.hostSeat, 'Host'],
    [player.id === room.remote, 'Has the remote'],
    [player.easier, 'Easier'],
    [
      player.kind === 'local' && !brief,
      isCarried ? `On ${deviceName(room, player.carrier)}’s phone` : 'No phone',
    ],
    [player.kind === 'bot', 'Bot'],
  ]
  return notes.filter(([applies]) => applies).map(([, note]) => note)
}

export function hasGuests({ players, hostSeat }: RoomView): boolean {
  return players.some(
    ({ id, kind, presence }) => kind === 'device' && presence === 'present' && id !== hostSeat,
  )
}

export function spectatorNote({ id, presence, watching }: Spectator, room: RoomView): string {
  if (id === room.hostSeat) return 'Host'
  if (presence === 'dropped') return 'Dropped'
  return watching ? 'Just watching' : 'Waiting for a seat'
}

/** Whose device that is. A table is no member while it hosts. */
export function deviceName({ players, spectators }: RoomView, id: SeatId | null): string {
  return [...players, ...spectators].find((one) => one.id === id)?.name ?? 'Table'
}
