import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from '../support/fixtures'

const scripts = () => readdirSync('dist/assets').filter((file) => file.endsWith('.js'))
const read = (file: string) => readFileSync(`dist/assets/${file}`, 'utf8')
const gameOf = (file: string) => /^(?:rules|files|screens|pages)-([a-z]+)-/.exec(file)?.[1]

function loadedWith(file: string): string[] {
  const files = new Set([file])
  for (const one of files) {
    for (const [, next] of read(one).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) files.add(next)
  }
  return [...files]
}

test('no game loads another, and the app loads none until it is wanted', () => {
  const ofPage = scripts().filter((file) => !/^\w*worker-/i.test(file))
  expect(new Set(ofPage.map(gameOf))).toContain('spyfall')
  for (const file of ofPage) {
    const strays = loadedWith(file).filter((one) => gameOf(one) && gameOf(one) !== gameOf(file))
    expect(strays, file).toEqual([])
  }
})

test('a room loads neither PeerJS nor the QR reader until it needs them', () => {
  const room = scripts().find((file) => file.startsWith('room-'))!
  const names = loadedWith(room).map((file) => file.split('-')[0])
  expect(names).toContain('session')
  for (const lazy of ['bundler', 'pairing']) {
    expect(scripts()).toContainEqual(expect.stringMatching(`^${lazy}-`))
    expect(names).not.toContain(lazy)
  }
})
