import type { Journey } from './driver'

export const journeys: Journey[] = [
  {
    name: 'demo: a newcomer reads the rules, races the bots and looks at the table',
    steps(app) {
      app.visit('/help/typing')
      app.see('How to play')
      app.press('Try it alone')
      app.press("I'm ready")
      app.typeWords('Type here')
      app.press('The table')
      app.see('Rook')
      app.press('Back')
      app.press('Spyfall')
      app.press('Show card')
      app.seeTestId('card')
    },
  },
]
