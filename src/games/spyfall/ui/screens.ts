import { giftsOf } from '../../kit/ui/shelf/material'
import type { GameScreens } from '../../manifest'
import { shapes } from '../rules/shapes'
import { awards, plans } from './evening'
import { lesson } from './lesson'
import HowToPlay from './lobby/HowToPlay.vue'
import { stock } from './lobby/otherPacks'
import SetupForm from './lobby/SetupForm.vue'
import { storedSettings } from './lobby/stored'
import { PACKS } from './packs/library'
import SpyfallScreen from './SpyfallScreen.vue'
import { isRefusalCode, refusalOf } from './words'

export const screens: GameScreens = {
  Phone: SpyfallScreen,
  Table: SpyfallScreen,
  Setup: SetupForm,
  HowToPlay,
  lesson,
  shapes,
  plans,
  awards,
  gifts: giftsOf(PACKS),
  stock,
  storedSettings,
  refusal: (code) => (isRefusalCode(code) ? refusalOf(code) : undefined),
}
