import * as v from 'valibot'
import { roomTime } from '../clock'
import { guarded, isTimed, resumeClock } from './match'
import { roomFrom, type Surroundings } from './open'
import { setPresence } from './seats'
import { SNAPSHOT_VERSION, type Snapshot } from './snapshotFormat'
import { chosenGame, update, type Room } from './state'

export function takeSnapshot({ state, hostTime }: Room): Snapshot {
  const { code, locked, hostSeat, members, arrivals, voidTokens, match, matches, evening } = state
  return {
    version: SNAPSHOT_VERSION,
    ...{ code, locked, hostSeat, members, arrivals, voidTokens, match, matches, evening },
    game: state.choice?.game ?? null,
    roomTime: roomTime(state.clock, hostTime),
    paused: state.clock.shift === null,
  }
}

/**
 * The room as it was, at host time 0, with every guest dropped and a running clock paused.
 * A match that its game can no longer read is lost, but the seats and the evening are not.
 */
export function restoreRoom(around: Surroundings, snapshot: Snapshot, settings: unknown): Room {
  const { code, locked, hostSeat, members, arrivals, voidTokens, match, matches, evening } =
    snapshot
  const room = roomFrom(around, {
    ...{ code, locked, hostSeat, members, arrivals, voidTokens, match, matches, evening },
    closed: false,
    choice: snapshot.game === null ? null : { game: snapshot.game, settings },
    clock: { floor: snapshot.roomTime, shift: null },
  })
  const game = chosenGame(room)
  if (!game || !v.is(game.settings, settings)) update(room, { choice: null, match: null })
  else if (match) {
    const readable = guarded(room, false, () => {
      for (const { id } of members) game.view(match.state, { seat: id, host: false }, settings)
      game.view(match.state, { seat: null, host: true }, settings)
      return true
    })
    if (!readable) update(room, { match: null })
  }
  if (!room.state.match || !(snapshot.paused || isTimed(room))) resumeClock(room)
  for (const member of members) if (member.token) setPresence(room, member.id, 'dropped')
  return room
}
