import { safeParse } from 'valibot'
import { t } from '../../../language/t'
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

const REFUSALS: readonly TypingRefusal[] = ['no-dictionaries', 'empty-list', 'not-racing']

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
  refusal(code) {
    const own = REFUSALS.find((one) => one === code)
    return own && t(`typing-refusal-${own}`)
  },
}
