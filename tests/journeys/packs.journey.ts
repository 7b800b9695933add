import type { Journey } from './driver'

export const journeys: Journey[] = [
  {
    name: 'packs: make one, undo a change, delete it and get it back',
    steps(app) {
      app.visit('/')
      app.press('Location packs')
      app.press('New pack')
      app.type('Pack name', 'Our street')
      app.press('Add location')
      app.type('Location name', '🥐 Bakery')
      app.type('Roles', 'Baker\nEarly riser')
      app.press('Done')
      app.see('Baker · Early riser')
      app.press('Edit as text')
      app.type('A location on each line', 'Bakery: Baker\nBus stop: Driver, Commuter')
      app.press('Done')
      app.see('2 locations')
      app.press('Undo')
      app.seeNo('Bus stop')
      app.press('Delete')
      app.see('None yet')
      app.press('Undo')
      app.press(/Our street/)
      app.see('Baker · Early riser')
    },
  },
  {
    name: 'packs: a bad file is explained, and a good one is previewed and saved',
    steps(app) {
      app.visit('/packs')
      app.press('Import a pack')
      app.upload('Choose a file', { name: 'bad.csv', text: 'Location,Role 1,Role 2\n,Cook,Maid' })
      app.see('Row 2')
      app.upload('Choose a file', {
        name: 'Inns.csv',
        text: 'Place;Roles;Notes\nInn;Cook, Maid;old',
      })
      app.see('Found 1 location')
      app.see('was left out')
      app.press('Save pack')
      app.see('Edit pack')
      app.seeValue('Pack name', 'Inns')
      app.see('Cook · Maid')
    },
  },
]
