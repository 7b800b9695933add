import { dealable, type Player } from '../../engine/player'
import type { GameManifest } from '../../games/manifest'
import { listNames, plural } from '../../ui/format'

const MAX_NAMES_LISTED = 3

/** Why the game cannot start yet, if it cannot. */
export function whyNotStart(
  players: readonly Player[],
  manifest?: GameManifest,
): string | undefined {
  if (!manifest) return 'Choose a game first.'
  const missing = manifest.players.min - dealable(players, manifest).length
  if (missing <= 0) return undefined
  return `${manifest.title} needs ${plural(missing, 'more player')}.`
}

/** Says who wants to play and would not be dealt in, and why. */
export function whoIsLeftOut(players: readonly Player[], manifest: GameManifest): string[] {
  const dealt = dealable(players, manifest)
  const leftOut = players.filter(
    (player) => player.presence !== 'gone' && !player.sittingOut && !dealt.includes(player),
  )
  const outdated = leftOut.filter((player) => player.outdated)
  const phoneless = leftOut.filter(({ kind }) => kind === 'local' && !manifest.seats?.local)
  const extra = leftOut.filter((player) => !phoneless.includes(player) && !player.outdated)
  const reasons: [Player[], string][] = [
    [outdated, `${manifest.title} needs the same version as the host`],
    [phoneless, `${manifest.title} needs a device each`],
    [extra, `${manifest.title} takes ${manifest.players.max} players`],
  ]
  return reasons
    .filter(([group]) => group.length > 0)
    .map(([group, reason]) => `${reason}, so ${nameGroup(group)} will watch.`)
}

function nameGroup(group: readonly Player[]): string {
  if (group.length > MAX_NAMES_LISTED) return `the last ${group.length}`
  return listNames(group.map(({ name }) => name))
}
