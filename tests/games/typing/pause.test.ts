import { expect, test } from 'vitest'
import { typing } from '../../../src/games/typing/rules/game'
import type { TypingView } from '../../../src/games/typing/rules/shapes'
import { World } from '../../support/world'
import { DICTIONARIES } from './dictionaries'

const LONG_PAUSE_MS = 10 * 60_000

test.each([
  [
    'a long pause',
    (world: World) => {
      world.host.command({ type: 'pause' })
      world.run(LONG_PAUSE_MS)
      world.host.command({ type: 'resume' })
    },
  ],
  ['the host’s sleep', (world: World) => world.sleepHost(LONG_PAUSE_MS)],
])('%s costs a Rhythm Master run nothing, and ends with a 3 s countdown', (_name, interrupt) => {
  const world = new World([typing], { hostName: 'Ann' })
  const { host } = world
  const view = () => host.view!.game as TypingView
  host.command({
    type: 'choose',
    game: 'typing',
    settings: { mode: 'rhythm', dictionaries: DICTIONARIES },
  })
  host.command({ type: 'start', after: 0 })
  world.run()
  host.act({ type: 'ready' }, 1)
  world.run(3000 + 1500)

  interrupt(world)
  world.run(3000 + 499)
  const strokes = [...`${view().own!.course.words[0]} `].map((key) => [
    key,
    view().startsAt! + 9999,
  ])
  host.act({ type: 'keys', after: 0, strokes }, 1)
  world.run(100)
  expect(view().own!.board).toMatchObject({ end: null, removalAt: 1999, tally: { words: 1 } })
})
