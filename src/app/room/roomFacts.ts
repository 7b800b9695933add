import type { Player, SeatId } from '../../engine/player'
import { TABLE_ID } from '../../engine/reign'
import type { Reach, RoomView, Spectator, Viewer } from '../../engine/roomView'
import { t } from '../../language/t'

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

/** The room names a table that has stopped hosting, and knows no language. */
function withShownName(one: Spectator): Spectator {
  return one.id === TABLE_ID ? { ...one, name: t('people-table') } : one
}

export function spectatorsOf(room: RoomView): Spectator[] {
  return room.spectators.filter(({ presence }) => presence !== 'gone').map(withShownName)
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
  const isPhoneless = player.kind === 'local' && !brief
  const notes = [
    [player.presence === 'dropped', 'dropped'],
    [player.outdated, 'outdated'],
    [player.sittingOut, 'sitting-out'],
    [player.id === me.seat, 'you'],
    [player.id === room.hostSeat, 'host'],
    [player.id === room.remote, 'remote'],
    [player.easier, 'easier'],
    [isPhoneless, isCarried ? 'carried' : 'no-phone'],
    [player.kind === 'bot', 'bot'],
  ] as const
  return notes
    .filter(([applies]) => applies)
    .map(([, note]) => t(`people-note-${note}`, { name: deviceName(room, player.carrier) }))
}

export function hasGuests({ players, hostSeat }: RoomView): boolean {
  return players.some(
    ({ id, kind, presence }) => kind === 'device' && presence === 'present' && id !== hostSeat,
  )
}

export function spectatorNote({ id, presence, watching }: Spectator, room: RoomView): string {
  if (id === room.hostSeat) return t('people-note-host')
  if (presence === 'dropped') return t('people-note-dropped')
  return t(watching ? 'people-note-watching' : 'people-note-waiting')
}

/** Whose device that is. A table is no member while it hosts. */
export function deviceName({ players, spectators }: RoomView, id: SeatId | null): string {
  return (
    [...players, ...spectators.map(withShownName)].find((one) => one.id === id)?.name ??
    t('people-table')
  )
}
