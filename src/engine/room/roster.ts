import type { Game } from '../game'
import type { Player, SeatId } from '../player'
import type { Spectator } from '../roomView'
import { chosenGame, type Member, type Room, type RoomState } from './state'

export interface Roster {
  readonly players: readonly Player[]
  /** The players who are not gone. */
  readonly seated: readonly Player[]
  readonly spectators: readonly Spectator[]
}

const rosters = new WeakMap<
  readonly Member[],
  { game: Game | undefined; hostSeat: SeatId | null; roster: Roster }
>()

/** What everyone may know of the members. It is the same object until they or the game change. */
export function rosterOf(room: Room): Roster {
  const { members, hostSeat } = room.state
  const game = chosenGame(room)
  const known = rosters.get(members)
  if (known && known.game === game && known.hostSeat === hostSeat) return known.roster
  const roster = buildRoster(room.state, game)
  rosters.set(members, { game, hostSeat, roster })
  return roster
}

function buildRoster({ members, hostSeat }: RoomState, game: Game | undefined): Roster {
  const players: Player[] = []
  const spectators: Spectator[] = []
  for (const member of members.filter(({ outside }) => !outside)) {
    const { id, name, number, kind, presence, sittingOut, watching, games } = member
    if (number === null) {
      spectators.push({ id, name, presence, watching })
      continue
    }
    const outdated = game !== undefined && games !== null && games[game.id] !== game.version
    const carrier = kind === 'local' ? (member.carrier ?? hostSeat) : null
    const { easier, large, language } = member
    const chosen = { sittingOut, easier, large, language }
    players.push({ id, name, number, kind, presence, outdated, carrier, ...chosen })
  }
  return { players, seated: players.filter(({ presence }) => presence !== 'gone'), spectators }
}
