// Usage: npm run simulate -- [--games N] [--from SEED]
import { parseArgs } from 'node:util'
import { models } from './models'
import { simulate } from './simulate'

const { values } = parseArgs({
  options: { games: { type: 'string', default: '10000' }, from: { type: 'string', default: '0' } },
})
const [games, from] = [Number(values.games), Number(values.from)]
if (!Number.isSafeInteger(games) || games < 1 || !Number.isSafeInteger(from) || from < 0) {
  console.error('--games takes a whole number from 1, and --from one from 0.')
  process.exit(2)
}

const totals = Object.fromEntries(
  models.map(({ game }) => [game.id, { games: 0, 'ended in play': 0, actions: 0 }]),
)
let failed = 0
for (let seed = from; seed < from + games; seed++) {
  try {
    const { game, actions, endedInPlay } = simulate(seed, models)
    totals[game].games++
    totals[game].actions += actions
    totals[game]['ended in play'] += Number(endedInPlay)
  } catch (failure) {
    failed++
    console.error(games === 1 ? failure : `${(failure as Error).message}\n`)
  }
  if ((seed - from + 1) % 1000 === 0) console.log(`${seed - from + 1} played`)
}
console.table(totals)
console.log(`${games - failed} passed, ${failed} failed`)
process.exitCode = failed === 0 ? 0 : 1
