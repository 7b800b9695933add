import type { Action } from '../../../src/games/typing/rules/actions'
import type { TypingView } from '../../../src/games/typing/rules/shapes'
import { fakeMatch } from '../../support/match'
import type { dealRace } from './race'

/** Seat s1's hold on a race, over a link that the test works by hand. */
export function phoneOf(race: ReturnType<typeof dealRace>, steers = false) {
  const { players, now } = race
  const match = fakeMatch<TypingView, Action, never>({
    view: race.view('s1'),
    seat: 's1',
    players,
    now,
    steers,
  })
  const publish = () => (match.view.value = race.view('s1'))
  return {
    match,
    publish,
    /** Everything that was sent arrives, and the view comes back. */
    deliver() {
      for (const action of match.sent.splice(0)) race.act('s1', action)
      publish()
    },
    pass(ms: number) {
      race.tick(ms)
      match.time = race.now
    },
  }
}
