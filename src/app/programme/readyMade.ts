import { dealable } from '../../engine/player'
import type { RoomView } from '../../engine/roomView'
import type { GameManifest, PlannedMatch } from '../../games/manifest'
import { loadScreens, manifests } from '../../games/manifests'

export interface ReadyMade {
  readonly name: string
  readonly minutes: number
  /** How long each of its matches should be. */
  readonly matchMinutes: number
}

export const READY_MADE: readonly ReadyMade[] = [
  { name: 'A quick one', minutes: 20, matchMinutes: 7 },
  { name: 'A good evening', minutes: 45, matchMinutes: 7.5 },
  { name: 'A long night', minutes: 90, matchMinutes: 10 },
]

/** Why a game does not suit those who are here, or null if it does. */
export function whyUnfit(manifest: GameManifest, room: RoomView): string | null {
  const { title, players, needsMotion } = manifest
  const people = room.players.filter(
    ({ kind, presence, sittingOut }) => kind !== 'bot' && presence !== 'gone' && !sittingOut,
  )
  // Nobody is outdated for a game that has not been chosen yet.
  const dealt = dealable(
    people.map((one) => ({ ...one, outdated: false })),
    manifest,
  )
  const needed = Math.max(players.min, Math.min(2, people.length))
  if (people.length > players.max) return `${title} takes ${players.max} players at most.`
  if (needsMotion && dealt.filter(({ id }) => room.sensing.includes(id)).length < needed) {
    return `${title} needs ${needed} phones with motion sensors.`
  }
  if (dealt.length >= needed) return null
  const who = needed === 1 ? 'a player' : `${needed} players`
  return `${title} needs ${who}${people.length > dealt.length ? ' with a device each' : ''}.`
}

export function gamesFor(room: RoomView): GameManifest[] {
  return manifests.filter((manifest) => whyUnfit(manifest, room) === null)
}

/** Each game gets as many matches as the others, and each match about the same time. */
export async function planEvening(
  { minutes, matchMinutes }: ReadyMade,
  games: readonly GameManifest[],
): Promise<(PlannedMatch & { game: string })[]> {
  const loaded = await Promise.all(games.map(loadScreens))
  const all = games.flatMap(({ id }, at) => {
    const plans = loaded[at]?.plans
    return plans ? { game: id, plans } : []
  })
  if (all.length === 0) return []
  const laps = Math.max(1, Math.round(minutes / matchMinutes / all.length))
  const each = minutes / laps / all.length
  const matches = Array.from({ length: laps }, (_, lap) =>
    all.map(async ({ game, plans }) => ({ game, ...(await plans.fill(each, lap)) })),
  )
  return Promise.all(matches.flat())
}
