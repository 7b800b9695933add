import { safeParse } from 'valibot'
import { giftsOf } from '../../kit/ui/shelf/material'
import type { GameScreens } from '../../manifest'
import type { TypingRefusal } from '../rules/game'
import { KeptRunSchema } from '../rules/keptRun'
import { shapes } from '../rules/shapes'
import { awards, plans } from './evening'
import HowToPlay from './HowToPlay.vue'
import { lesson } from './lesson'
import { LISTS } from './lists/shelf'
import RacePhone from './race/RacePhone.vue'
import RaceTable from './race/RaceTable.vue'
import { keepRun } from './result/verdict'
import { storedSettings } from './setup/choice'
import { stock } from './setup/otherLists'
import RaceSetup from './setup/RaceSetup.vue'
import SoloPlay from './solo/SoloPlay.vue'

const refusals: Record<TypingRefusal, string> = {
  'no-dictionaries':
    'The dictionaries are missing, so there is nothing to type. Open Parlour again while you are online.',
  'empty-list': 'That list has nothing that can be typed. Choose another.',
  'not-racing': 'This race began without you. You are in the next one.',
}

export const screens: GameScreens = {
  Phone: RacePhone,
  Table: RaceTable,
  Setup: RaceSetup,
  Solo: SoloPlay,
  HowToPlay,
  lesson,
  shapes,
  plans,
  awards,
  storedSettings,
  gifts: giftsOf(LISTS),
  stock,
  keep(run) {
    const { success, output } = safeParse(KeptRunSchema, run)
    if (success) void keepRun(output)
  },
  refusals,
}
