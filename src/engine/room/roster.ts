import type { Game } from '../game'
import type { Player } from '../player'
import type { Spectator } from '../roomView'
import { chosenGame, type Member, type Room } from './state'

export interface Roster {
  readonly players: readonly Player[]
  /** The players who are not gone. */
  readonly seated: readonly Player[]
  readonly spectators: readonly Spectator[]
}

const rosters = new WeakMap<readonly Member[], { game: Game | undefined; roster: Roster }>()

/** What everyone may know of the members. It is the same object until they or the game change. */
export function rosterOf(room: Room): Roster {
  const { members } = room.state
  const game = chosenGame(room)
  const known = rosters.get(members)
  if (known && known.game === game) return known.roster
  const roster = buildRoster(members, game)
  rosters.set(members, { game, roster })
  return roster
}

function buildRoster(members: readonly Member[], game: Game | undefined): Roster {
  const players: Player[] = []
  const spectators: Spectator[] = []
  for (const {
    id,
    name,
    number,
    kind,
    presence,
    sittingOut,
    watching,
    games,
    outside,
  } of members) {
    if (outside) continue
    const outdated = game !== undefined && games !== null && games[game.id] !== game.version
    if (number === null) spectators.push({ id, name, presence, watching })
    else players.push({ id, name, number, kind, presence, sittingOut, outdated })
  }
  return { players, seated: players.filter(({ presence }) => presence !== 'gone'), spectators }
}
