import { expect, test, vi } from 'vitest'
import { createMemoryHistory, createRouter } from 'vue-router'
import { guardRoom } from '../../../src/app/room/guard'

async function inRoom({ over = false } = {}) {
  const component = {}
  const routes = [
    ...['/', '/room', '/solo'].map((path) => ({ path, component })),
    { path: '/packs', component, meta: { besideRoom: true } },
  ]
  const router = createRouter({ history: createMemoryHistory(), routes })
  await router.push('/room')
  const room = { isOver: () => over, release: vi.fn(), askToLeave: vi.fn(async () => {}) }
  guardRoom(router, room)
  async function go(path: string) {
    await router.push(path)
    return router.currentRoute.value.path
  }
  return { go, ...room }
}

test('a way out of the room becomes a question, and the seat is kept meanwhile', async () => {
  const { go, askToLeave, release } = await inRoom()
  expect(await go('/solo')).toBe('/room')
  expect(askToLeave).toHaveBeenCalledOnce()
  expect(release).not.toHaveBeenCalled()
})

test('a page beside the room opens unasked, and its way home leads back to the room', async () => {
  const { go, askToLeave } = await inRoom()
  expect(await go('/packs')).toBe('/packs')
  expect(await go('/')).toBe('/room')
  expect(askToLeave).not.toHaveBeenCalled()
})

test('after a farewell there is nothing to ask', async () => {
  const { go, askToLeave, release } = await inRoom({ over: true })
  expect(await go('/')).toBe('/')
  expect(release).toHaveBeenCalledOnce()
  expect(askToLeave).not.toHaveBeenCalled()
})
