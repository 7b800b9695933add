import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packReader } from '../../../../src/games/spyfall/packs/read/readPack'

// Release 0.1.0 exported both fixtures, from one pack. They are never edited or recorded again.

test.each(['pack.json', 'pack.csv'])('the release’s %s opens whole, with no warning', (name) => {
  const bytes = readFileSync(new URL(`fixtures/release/${name}`, import.meta.url))
  expect(packReader.encoded(bytes, name)).toEqual({
    ok: true,
    warnings: [],
    value: {
      name: 'Seaside',
      locations: [
        { name: 'Lighthouse', icon: '🌊', roles: ['Keeper', 'Tourist', 'Painter'] },
        { name: 'Café on the pier', roles: ['Waiter', 'Gull', 'Poet, retired'] },
        { name: 'Ferry', icon: '⛴️', roles: ['Captain', 'Deckhand', 'Commuter'] },
      ],
    },
  })
})
