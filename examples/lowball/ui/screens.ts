import type { GameScreens } from '../../../src/games/manifest'
import { t } from '../../../src/language/t'
import { shapes } from '../rules/game'
import HowToPlay from './HowToPlay.vue'
import PhoneScreen from './PhoneScreen.vue'
import { setup } from './setup'
import SetupForm from './SetupForm.vue'
import TableScreen from './TableScreen.vue'

export const screens: GameScreens = {
  Phone: PhoneScreen,
  Table: TableScreen,
  Setup: SetupForm,
  HowToPlay,
  shapes,
  storedSettings: setup.read,
  refusal: (code) => (code === 'no-pick' ? t('lowball-no-pick') : undefined),
}
