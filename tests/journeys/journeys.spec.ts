import { test } from '../support/fixtures'
import { journeys } from './all'
import { runJourney } from './playwrightDriver'

for (const journey of journeys) {
  test(journey.name, async ({ devices, server }) =>
    runJourney(journey, await devices.open(), server),
  )
}
