// Mounts Spyfall's screens over the real rules, for component tests.
import 'fake-indexeddb/auto'
import { enableAutoUnmount, mount, type VueWrapper } from '@vue/test-utils'
import { afterEach, beforeEach, expect, vi } from 'vitest'
import { nextTick } from 'vue'
import SpyfallScreen from '../../../src/games/spyfall/ui/SpyfallScreen.vue'
import { deleteLocal } from '../../../src/storage/local'
import { fakeMatch } from '../../support/match'
import type { Game } from './round'

enableAutoUnmount(afterEach)

beforeEach(async () => {
  vi.clearAllMocks()
  for (const seat of [1, 2, 3, 4, 5])
    for (const kind of ['marks', 'draft']) await deleteLocal(`spyfall.${kind}.s${seat}`)
  vi.useFakeTimers({
    toFake: ['setInterval', 'clearInterval', 'setTimeout', 'clearTimeout', 'performance'],
  })
})
afterEach(() => vi.useRealTimers())

export const id = (name: string) => `[data-testid="${name}"]`
export const nameOf = (seat: string) => `Player ${seat.slice(1)}`
// Not `vi.waitFor`, which would move the fake clock.
export const until = (condition: () => boolean) =>
  expect.poll(condition, { timeout: 60_000 }).toBe(true)

export function button(screen: Pick<VueWrapper, 'findAll'>, name: string) {
  const found = screen
    .findAll('button')
    .find((each) => (each.attributes('aria-label') ?? each.text()).replace(/^\W+ ?/u, '') === name)
  if (!found) throw new Error(`There is no button "${name}"`)
  return found
}

/** Mounts a viewer's screen. `sync` hands it the game's present view and time. */
export async function show(
  game: Game,
  seat: string | null,
  { steers = false, local = [] as string[] } = {},
) {
  const players = game.match.players.map((player) =>
    local.includes(player.id) ? { ...player, kind: 'local' as const } : player,
  )
  const viewOf = (seat: string | null) => game.match.view({ seat, steers: false })
  const make = (seat: string | null) =>
    fakeMatch({ view: viewOf(seat), seat, steers, players, announces: true, now: game.match.now })
  const match = make(seat)
  const locals = local.map(make)
  match.localSeats.value = locals
  match.carries = local
  const updated: string[] = []
  const spy = {
    updated(this: { $options: { __name?: string } }) {
      updated.push(this.$options.__name ?? '')
    },
  }
  const screen = mount(SpyfallScreen, {
    props: { match },
    attachTo: document.body,
    global: { mixins: [spy] },
  })
  await until(() => screen.find('[role="timer"], h2').exists())
  async function sync() {
    // A screen looks at the room's clock at least once a second.
    const passedMs = game.match.now === match.time ? 100 : 1000
    for (const each of [match, ...locals]) {
      each.time = game.match.now
      each.view.value = viewOf(each.seat)
    }
    vi.advanceTimersByTime(passedMs)
    await nextTick()
  }
  return { screen, match, locals, updated, sync }
}
