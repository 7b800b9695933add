import { sections } from 'virtual:english'
import { addSection, showLanguage } from '../../../src/language/t'

const MADE_UP = { tag: 'xx', name: 'Made up', direction: 'ltr', locale: 'es', voice: 'es' } as const

/** English, but for a few words. They put the airplane last, and the casino first. */
export function inMadeUp() {
  for (const [section, all] of Object.entries(sections))
    addSection(MADE_UP, section, Object.entries(all))
  addSection(MADE_UP, 'places', [
    ['places-classic', 'Clásico'],
    ['places-spy', 'Eres el espía'],
    ['place-airplane', 'Vuelo'],
    ['place-airplane-4', 'Piloto'],
    ['place-casino', 'Ábaco'],
    ['spyfall-turn', 'Turno de {name}'],
    ['spyfall-bot-dodge-1', 'Depende.'],
  ])
  showLanguage(MADE_UP)
}
