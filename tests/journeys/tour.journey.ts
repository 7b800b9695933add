import type { Journey } from './driver'

export const journeys: Journey[] = [
  {
    name: 'tour: the screens and sheets that no other journey opens',
    steps(app) {
      app.visit('/join')
      app.see('Join a room')
      for (const game of ['spyfall', 'joust']) {
        app.visit(`/help/${game}`)
        app.see('How to play')
      }
      app.visit('/packs')
      app.press(/Classic/)
      app.press('Export')
      app.press('Close')
      app.visit('/settings')
      app.press('Check my connection')
      app.see('at a secure address')
      app.press('Close')
      app.press('Your own servers')
      app.press('Close')
      app.press('Test this device')
      app.press('Start the test')
      app.see(/Step \d of 5/)

      app.visit('/host')
      app.press('Use as table screen')
      app.press(/^Choose locations/)
      app.press('Done')
      app.press('Joust')
      app.press('Add a bot')
      app.press('Typing')
      app.press('Add a bot')
      app.press('Menu')
      app.press('Close room')
      app.see('Close this room?')
    },
  },
]
