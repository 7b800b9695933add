import type { GameScreens } from '../../../src/games/manifest'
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
  refusals: { 'no-pick': 'You have no pick left in this round.' },
}
