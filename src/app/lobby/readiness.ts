import { dealable, type Player } from '../../engine/player'
import type { GameManifest } from '../../games/manifest'
import { t } from '../../language/t'
import { listNames } from '../../ui/format'

const MAX_NAMES_LISTED = 3

/** Why the game cannot start yet, if it cannot. */
export function whyNotStart(
  players: readonly Player[],
  manifest?: GameManifest,
): string | undefined {
  if (!manifest) return t('room-refusal-no-game')
  const missing = manifest.players.min - dealable(players, manifest).length
  if (missing <= 0) return undefined
  return t('lobby-needs-more', { game: manifest.title, count: missing })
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
  const reasons = [
    [outdated, 'lobby-out-outdated'],
    [phoneless, 'lobby-out-phoneless'],
    [extra, 'lobby-out-extra'],
  ] as const
  return reasons
    .filter(([group]) => group.length > 0)
    .map(([group, reason]) =>
      t(reason, {
        game: manifest.title,
        max: manifest.players.max,
        who: group.length > MAX_NAMES_LISTED ? 'last' : 'named',
        names: listNames(group.map(({ name }) => name)),
        count: group.length,
      }),
    )
}
