import type { Player } from '../player'
import type { Spectator } from '../roomView'
import type { Member } from './state'

export interface Roster {
  readonly players: readonly Player[]
  readonly spectators: readonly Spectator[]
}

const rosters = new WeakMap<readonly Member[], Roster>()

/** What everyone may know of the members. It is the same object until they change. */
export function rosterOf(members: readonly Member[]): Roster {
  let roster = rosters.get(members)
  if (!roster) rosters.set(members, (roster = buildRoster(members)))
  return roster
}

function buildRoster(members: readonly Member[]): Roster {
  const players: Player[] = []
  const spectators: Spectator[] = []
  for (const { id, name, number, kind, presence, sittingOut, watching } of members) {
    if (number === null) spectators.push({ id, name, presence, watching })
    else players.push({ id, name, number, kind, presence, sittingOut })
  }
  return { players, spectators }
}

const seated = new WeakMap<readonly Member[], readonly Player[]>()

export function playersHere(members: readonly Member[]): readonly Player[] {
  let players = seated.get(members)
  if (!players) {
    players = rosterOf(members).players.filter((player) => player.presence !== 'gone')
    seated.set(members, players)
  }
  return players
}
