// Usage: npm run simulate -- [--only guests|hosts|circles|modes] [--games N] [--from SEED]
import { parseArgs } from 'node:util'
import { hosts } from './hosts/play'
import { models } from './models'
import { circles, guests, modes } from './play'
import { simulate } from './simulate'

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    games: { type: 'string', default: '10000' },
    from: { type: 'string', default: '0' },
  },
})
const [games, from] = [Number(values.games), Number(values.from)]
const scenarios = [guests, hosts, circles, modes].filter(
  ({ name }) => name === (values.only ?? name),
)
const areWhole = Number.isSafeInteger(games) && Number.isSafeInteger(from)
if (!areWhole || games < 1 || from < 0 || scenarios.length === 0) {
  console.error(
    '--games takes a whole number from 1, --from one from 0, and --only guests, hosts, circles or modes.',
  )
  process.exit(2)
}

let failed = 0
for (const scenario of scenarios) {
  const totals: Record<string, Record<string, number>> = {}
  for (let seed = from; seed < from + games; seed++) {
    try {
      const { game, counts } = simulate(seed, models, scenario)
      const total = (totals[game] ??= {})
      for (const [name, count] of Object.entries({ games: 1, ...counts })) {
        total[name] = (total[name] ?? 0) + count
      }
    } catch (failure) {
      failed++
      console.error(games === 1 ? failure : `${(failure as Error).message}\n`)
    }
    if ((seed - from + 1) % 1000 === 0) console.log(`${scenario.name}: ${seed - from + 1} played`)
  }
  console.table(totals)
}
console.log(`${games * scenarios.length - failed} passed, ${failed} failed`)
process.exitCode = failed === 0 ? 0 : 1
