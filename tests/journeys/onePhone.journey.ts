import type { Journey } from './driver'

const NAMES = ['Ada', 'Bruno', 'Chidi']

export const journeys: Journey[] = [
  {
    name: 'Spyfall on one phone: three people play a round, through a reload, to a finale',
    steps(app) {
      app.visit('/')
      app.press('Spyfall on one phone')
      app.type('Your name', 'Ada')
      app.press('Open room')
      for (const name of NAMES.slice(1)) {
        app.type('Their name', name)
        app.press('Add player')
        app.seeValue('Their name', '')
      }
      app.press('Close')
      // With this rule the vote ends the round, whoever the spy is.
      app.press('More')
      app.press('Wrong accusation loses')
      app.press('Start')
      app.see('Find the spy')
      app.press('Skip')
      for (const name of NAMES) {
        app.press(`I am ${name}`)
        app.press('Show card')
        app.seeTestId('card')
        app.press("I'm ready")
      }
      app.see(/7:[0-4]\d|7:5[0-7]/)

      app.reload()
      app.press('Reopen room')
      app.press('Resume')
      app.press('Call a vote')
      app.press('Bruno')
      for (const name of NAMES) {
        app.press(`I am ${name}`)
        app.press(name === 'Ada' ? 'Bruno' : 'Ada')
        app.press('Cast vote')
      }
      app.see(/The (spy wins|non-spies win)/)
      app.seeTestId('tally')

      app.press('Change game')
      app.press('Menu')
      app.press('End the evening')
      app.seeTestId('podium')
      app.press('Save picture')
      app.seeNo('could not draw')
      app.visit('/records')
      app.see(/1 match · 3 players/)
    },
  },
]
