import type { Journey } from './driver'

const backup = (value: object) => ({
  name: 'parlour-backup.json',
  text: JSON.stringify({
    format: 'parlour-backup',
    version: 1,
    rows: [{ game: 'app', kind: 'settings', key: 'device', version: 1, value }],
  }),
})

export const journeys: Journey[] = [
  {
    name: 'settings are restored, outlast a reload, and can be deleted',
    steps(app) {
      app.visit('/')
      app.press('Settings')
      app.press('Light')
      app.press('Music')
      app.type('Your name', 'A name of more than twenty letters')
      app.see('too long to save')

      app.upload('Restore a backup', backup({ name: 'Ann', theme: 'purple' }))
      app.see('This backup is damaged')
      app.upload('Restore a backup', backup({ name: 'Ann', theme: 'dark', speech: false }))
      app.press('Keep mine')
      app.see('Backup restored')

      app.reload()
      app.seeValue('Your name', 'Ann')
      app.seeChecked('Light', true)
      app.seeChecked('Music', false)
      app.seeChecked('Speech', false)
      app.seeChecked('Sound effects', true)

      app.press('Delete my data')
      app.press('Delete everything')
      app.see('Your data is deleted')
      app.seeValue('Your name', '')
      app.seeChecked('Auto', true)
      app.seeChecked('Music', true)
    },
  },
  {
    name: 'a saved backup brings back a name and a pack',
    steps(app) {
      app.visit('/packs')
      app.press('Import a pack')
      app.upload('Choose a file', { name: 'Łódź.txt', text: 'Café: Cook, Guest' })
      app.press('Save pack')
      app.see('Edit pack')
      app.visit('/settings')
      app.type('Your name', 'Ann')
      app.press('Dark')
      app.press('Save a backup')
      app.see('Your backup is parlour-backup-')

      app.press('Delete my data')
      app.press('Delete everything')
      app.seeValue('Your name', '')
      app.uploadSaved('Restore a backup')
      app.see('Backup restored: 2 items added')
      app.seeValue('Your name', 'Ann')
      app.visit('/packs')
      app.press(/Łódź/)
      app.see('Cook · Guest')
    },
  },
]
