import { defineAsyncComponent } from 'vue'
import type { GameScreens } from '../../manifest'
import HowToPlay from './HowToPlay.vue'
import JoustPhone from './phone/JoustPhone.vue'
import JoustSetup from './setup/JoustSetup.vue'
import { storedPreferences } from './setup/preferences'
import { shapes } from './shapes'
import JoustTable from './table/JoustTable.vue'
import { REFUSALS } from './words'

export const screens: GameScreens = {
  Phone: JoustPhone,
  Table: JoustTable,
  Setup: JoustSetup,
  HowToPlay,
  DemoPhone: defineAsyncComponent(() => import('./demo/DemoPhone.vue')),
  shapes,
  storedSettings: storedPreferences,
  refusals: REFUSALS,
}
