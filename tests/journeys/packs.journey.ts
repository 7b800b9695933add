import type { Journey } from './driver'

export const journeys: Journey[] = [
  {
    name: 'word lists: a pasted list is kept, and typed',
    steps(app) {
      app.visit('/solo')
      app.press('Speed Run')
      app.press('Import a list')
      app.type('Or paste a list or a table', 'ant, bee, Cat, R2, owl, fox, hen, yak, elk, emu')
      app.press('Preview')
      app.see('Found 10 words')
      app.press('Save list')
      app.press(/^10 words/)
      app.press('Start')
      app.typeWords('Type here')
      app.see('Speed Run · 10 words · Imported list')
    },
  },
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
