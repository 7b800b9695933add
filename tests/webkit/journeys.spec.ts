import { journeys } from '../journeys/all'
import { runJourney } from '../journeys/webDriver'
import { test } from './webkit'

for (const { name, steps } of journeys) {
  test(name, ({ webkit, server }) => runJourney(steps, webkit, server))
}
