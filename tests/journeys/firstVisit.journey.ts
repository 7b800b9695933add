import type { Journey } from './driver'

export const journeys: Journey[] = [
  {
    name: 'a first visit gets ready for offline play, and opens a room with two taps and a name',
    steps(app) {
      app.visit('/')
      app.seeTestId('offline-ready')
      app.seeNo('A new version')
      app.press('Host a room')
      app.type('Your name', 'Ann')
      app.press('Open room')
      app.seeTestId('room-code')
      app.seeTestId('seat')
    },
  },
  {
    name: 'with the site gone, Parlour starts from the cache and opens screens that it never had',
    steps(app) {
      app.visit('/')
      app.seeTestId('offline-ready')
      app.loseServer()
      app.reload()
      app.press('Play solo')
      app.press('Start')
      app.seeTestId('word')
    },
  },
]
