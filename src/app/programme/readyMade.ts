import { dealable } from '../../engine/player'
import type { RoomView } from '../../engine/roomView'
import type { GameManifest, PlannedMatch } from '../../games/manifest'
import { loadScreens, manifests } from '../../games/manifests'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import NAMES from './readyMadeNames.json'

export interface ReadyMade {
  /** What rooms and saved programmes know it by. It is never shown, and must never change. */
  readonly name: string
  readonly title: PlainId
  readonly minutes: number
  /** How long each of its matches should be. */
  readonly matchMinutes: number
}

export const READY_MADE: readonly ReadyMade[] = [
  { name: NAMES.quick, title: 'programme-name-quick', minutes: 20, matchMinutes: 7 },
  { name: NAMES.good, title: 'programme-name-good', minutes: 45, matchMinutes: 7.5 },
  { name: NAMES.long, title: 'programme-name-long', minutes: 90, matchMinutes: 10 },
]

/** A programme's name as it is shown: a ready-made one's in the screen's language, and any other as it is. */
export function programmeTitle(name: string): string {
  const readyMade = READY_MADE.find((one) => one.name === name)
  return readyMade ? t(readyMade.title) : name
}

/** Why a game does not suit those who are here, or null if it does. */
export function whyUnfit(manifest: GameManifest, room: RoomView): string | null {
  const { title: game, players, needsMotion } = manifest
  const people = room.players.filter(
    ({ kind, presence, sittingOut }) => kind !== 'bot' && presence !== 'gone' && !sittingOut,
  )
  // Nobody is outdated for a game that has not been chosen yet.
  const dealt = dealable(
    people.map((one) => ({ ...one, outdated: false })),
    manifest,
  )
  const needed = Math.max(players.min, Math.min(2, people.length))
  if (people.length > players.max) return t('programme-too-many', { game, count: players.max })
  if (needsMotion && dealt.filter(({ id }) => room.sensing.includes(id)).length < needed) {
    return t('programme-needs-sensors', { game, count: needed })
  }
  if (dealt.length >= needed) return null
  const lacking = people.length > dealt.length ? 'devices' : 'players'
  return t(`programme-needs-${lacking}`, { game, count: needed })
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
