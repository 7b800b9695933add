import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { shapes } from '../../../../src/games/joust/rules/accepted'
import { MODE_IDS, ROUND_MODE_IDS } from '../../../../src/games/joust/rules/ids'
import { MODES } from '../../../../src/games/joust/rules/modes/list'
import { modeBrief } from '../../../../src/games/joust/ui/words'
import { TABLE } from '../../../support/rules'
import { arena } from '../arena'

test('no code outside the modes asks which one is running', () => {
  const root = new URL('../../../../src/games/joust/', import.meta.url)
  const asks = new RegExp(`[=!]== '(${MODE_IDS.join('|')})'|case '(${MODE_IDS.join('|')})'`)
  const files = readdirSync(root, { recursive: true }).filter((file) => /\.(ts|vue)$/.test(file))
  const asking = files.filter((file) => asks.test(readFileSync(new URL(file, root), 'utf8')))
  // That one reads what earlier versions saved.
  expect(asking).toEqual(['rules/migrate.ts'])
})

test.each(MODE_IDS)('%s is explained in two sentences', (id) => {
  expect(modeBrief(id).match(/[.!?]( |$)/g)).toHaveLength(2)
})

test.each(ROUND_MODE_IDS)('a round of %s ends, with the fewest players and with 20', (gameMode) => {
  for (const players of [MODES[gameMode].minPlayers, 20]) {
    const game = arena({ gameMode, players, roundDuration: 30, phase: 'drawn' })
    const forces = Object.fromEntries(game.seats.map((seat, at) => [seat, 2 + at / 2]))
    while (game.playing() && game.elapsed() < 600_000) {
      for (const who of [TABLE, 's1']) expect(v.is(shapes.view, game.match.view(who))).toBe(true)
      game.run(2000, forces)
    }
    expect(game.board().rows).toHaveLength(players)
    expect(JSON.parse(JSON.stringify(game.match.state))).toEqual(game.match.state)
  }
})

test('a screen refuses a scene that is not its mode’s', () => {
  const view = arena({ gameMode: 'duels' }).play()
  expect([view, { ...view, mode: 'king' }].map((one) => v.is(shapes.view, one))).toEqual([
    true,
    false,
  ])
})

const tenths = (max: number) => fc.nat(max * 10).map((count) => count * 100)
const plans = fc.record({
  seed: fc.nat(1000),
  others: fc.array(fc.record({ from: tenths(20), force: fc.constantFrom(3, 5, 17) }), {
    minLength: 5,
    maxLength: 6,
  }),
  from: tenths(20),
  lasting: tenths(20),
  locks: fc.boolean(),
})

test.each(ROUND_MODE_IDS.slice(3))(
  'in %s, absence scores no more than holding still',
  (gameMode) => {
    const pointsWith = ({ seed, others, from, lasting, locks }, isAbsent: boolean) => {
      const game = arena({ gameMode, seed, players: others.length + 1 })
      game.match.act(TABLE, { type: 'take', round: 1, team: seed % 2 })
      while (game.playing()) {
        const at = game.elapsed()
        if (isAbsent && locks && at === from) game.lock('s1')
        const forces = others.map((one, index) => [
          `s${index + 2}`,
          at >= one.from ? one.force + index / -100 : 1 + index / 100,
        ])
        game.run(100, {
          ...Object.fromEntries(forces),
          s1: isAbsent && at >= from && at <= from + lasting ? null : 0,
        })
      }
      return game.pointsOf(['s1'])[0]
    }
    fc.assert(
      fc.property(plans, (plan) => pointsWith(plan, true) <= pointsWith(plan, false)),
      { seed: 17, numRuns: 25 },
    )
  },
)
