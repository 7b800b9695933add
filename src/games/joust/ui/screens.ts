import { defineAsyncComponent } from 'vue'
import type { GameScreens } from '../../manifest'
import { shapes } from '../rules/accepted'
import { awards, plans } from './evening'
import HowToPlay from './HowToPlay.vue'
import { lesson } from './lesson'
import JoustPhone from './phone/JoustPhone.vue'
import JoustSetup from './setup/JoustSetup.vue'
import { preferences } from './setup/preferences'
import JoustTable from './table/JoustTable.vue'
import { refusal } from './words'

export const screens: GameScreens = {
  Phone: JoustPhone,
  Table: JoustTable,
  Setup: JoustSetup,
  HowToPlay,
  lesson,
  DemoPhone: defineAsyncComponent(() => import('./demo/DemoPhone.vue')),
  shapes,
  plans,
  awards,
  storedSettings: preferences.read,
  refusal,
}
