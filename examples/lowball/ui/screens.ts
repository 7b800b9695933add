import type { GameScreens } from '../../../src/games/manifest'
import HowToPlay from './HowToPlay.vue'
import PhoneScreen from './PhoneScreen.vue'
import SetupForm from './SetupForm.vue'
import { shapes } from './shapes'
import TableScreen from './TableScreen.vue'

export const screens: GameScreens = {
  Phone: PhoneScreen,
  Table: TableScreen,
  Setup: SetupForm,
  HowToPlay,
  shapes,
  storedSettings: async () => ({}),
  refusals: { 'no-pick': 'You have no pick left in this round.' },
}
