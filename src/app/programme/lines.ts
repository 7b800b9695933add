import { is } from 'valibot'
import { computed, watchEffect, type Ref } from 'vue'
import type { ItemView } from '../../engine/eveningShapes'
import type { RoomView } from '../../engine/roomView'
import type { GameManifest, GamePlans } from '../../games/manifest'
import { findManifest, loadedScreens, loadScreens } from '../../games/manifests'
import { isolate, t } from '../../language/t'

/** One match of the programme, as a screen shows it. */
export interface Line extends ItemView {
  readonly manifest: GameManifest | undefined
  /** Set once the game's screens have loaded, if they can read its setup. */
  readonly plans: GamePlans | undefined
  readonly title: string
  readonly detail: string
  readonly minutes: number
}

function lineOf(item: ItemView): Line {
  const { game, setup, rounds, done, status } = item
  const [manifest, screens] = [findManifest(game), loadedScreens(game)]
  const plans = screens && is(screens.shapes.setup, setup) ? screens.plans : undefined
  const length = rounds && plans?.rounds?.count(rounds)
  const progress = done > 0 && status === 'waiting' && t('programme-done', { count: done })
  return {
    ...{ ...item, manifest, plans, title: manifest?.title ?? t('programme-unknown-game') },
    detail: [length, progress, plans?.describe(setup)]
      .flatMap((label) => (label ? isolate(label) : []))
      .join(' · '),
    minutes: (plans?.minutes(setup) ?? 0) * ((rounds ?? 1) - done),
  }
}

/** The programme's matches. It loads their games, so that each is ready when its turn comes. */
export function useLines(room: Readonly<Ref<RoomView>>): Readonly<Ref<Line[]>> {
  const items = computed(() => room.value.programme?.items ?? [])
  watchEffect(() => {
    for (const manifest of items.value.map(({ game }) => findManifest(game))) {
      // A game that does not load says so when it is started.
      if (manifest) loadScreens(manifest).catch(() => undefined)
    }
  })
  return computed(() => items.value.map(lineOf))
}

export function isWaiting({ status }: ItemView): boolean {
  return status === 'waiting'
}

/** "3 matches to go, about 20 minutes" */
export function describeRest(lines: readonly Line[]): string {
  const rest = lines.filter(isWaiting)
  const minutes = Math.round(rest.reduce((sum, line) => sum + line.minutes, 0))
  const count = rest.length
  return minutes > 0
    ? t('programme-rest-timed', { count, minutes })
    : t('programme-rest', { count })
}
