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
      app.see('Spyfall')
    },
  },
  {
    name: 'demo: a round of Spyfall goes as far as the bots’ verdict',
    steps(app) {
      app.visit('/demo')
      app.press('Spyfall')
      app.press('Show card')
      app.seeTestId('card')
      app.press("I'm ready")
      app.press('Call a vote')
      app.press('Abstain')
      app.seeTestId('tally')
      app.press('The table')
      app.seeTestId('tally')
    },
  },
  {
    name: 'demo: a joust runs to its scores',
    steps(app) {
      app.visit('/demo')
      app.press('Joust')
      app.press("I'm ready")
      app.press('The table')
      app.seeTestId('player-card')
      app.press('Your phone')
      app.press('Jolt')
      app.seeTestId('score-row')
    },
  },
]
