import type { Journey } from './driver'

const recordFile = (text: string) => ({ name: 'speedrun_record.json', text })

export const journeys: Journey[] = [
  {
    name: 'solo: a run needs no name, and its record is kept',
    steps(app) {
      app.visit('/')
      app.press('Play solo')
      app.press('Speed Run')
      app.press('10 words')
      app.press('Start')
      app.typeWords('Type here')
      app.see('New record!')
      app.reload()
      app.seeChecked('10 words', true)
      app.see('Your record:')
      app.press('Records')
      app.see('Speed Run · 10 words')
    },
  },
  {
    name: 'solo: a terminal record is imported, and a bad or slower one leaves it alone',
    steps(app) {
      app.visit('/records')
      app.see('No records yet')
      app.visit('/settings')
      app.upload('Import a record', recordFile('\ufeff{"best_time": 41.237, "player": "me"}'))
      app.see('00:41.237 is now your Speed Run record')
      app.upload('Import a record', recordFile('{"best_time": -3}'))
      app.see('speedrun_record.json has a "best_time" that is negative')
      app.upload('Import a record', recordFile('{"best_time": 50}'))
      app.see('does not beat your record of 00:41.237')
      app.visit('/records')
      app.reload()
      app.see('00:41.237')
    },
  },
]
