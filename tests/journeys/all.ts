import { journeys as demo } from './demo.journey'
import type { Journey } from './driver'
import { journeys as packs } from './packs.journey'
import { journeys as firstVisit } from './firstVisit.journey'
import { journeys as settings } from './settings.journey'
import { journeys as onePhone } from './onePhone.journey'
import { journeys as solo } from './solo.journey'
import { journeys as tour } from './tour.journey'

/** Each `*.journey.ts` exports its `journeys`, and has a line here. */
export const journeys: Journey[] = [
  ...firstVisit,
  ...settings,
  // One line for each file.
  ...packs,
  ...solo,
  ...onePhone,
  ...demo,
  ...tour,
]
