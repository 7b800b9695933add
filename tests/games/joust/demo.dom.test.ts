import { expect, test, vi } from 'vitest'
import DemoPhone from '../../../src/games/joust/ui/demo/DemoPhone.vue'
import { arena } from './arena'
import { show, useStage } from './stage'

vi.mock('../../../src/device/shakeToUndo')
useStage()

test.each([
  ['a slow drag stays under the limit', 10, 1, false],
  ['a quick drag goes over it', 120, 1, true],
  ['a pointer that only hovers moves nothing', 120, 0, false],
])('in the demo, with no sensor, %s', async (_name, pixels, buttons, over) => {
  const { match, wrapper, run } = show(DemoPhone, arena(), { seat: 's1' })
  for (let step = 0; step < 6; step++) {
    await wrapper.trigger('pointermove', { clientX: step * pixels, clientY: 0, buttons })
    await run(100)
  }
  const forces = (match.sent as { force: number }[]).map(({ force }) => force)
  expect([forces.length, forces.some((force) => force > 1.75)]).toEqual([5, over])
})
