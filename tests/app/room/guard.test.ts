import { expect, test, vi } from 'vitest'
import { createMemoryHistory, createRouter } from 'vue-router'
import { guardRoom } from '../../../src/app/room/guard'

async function inRoom() {
  const component = {}
  const routes = [
    ...['/', '/room', '/solo', '/join/:code'].map((path) => ({ path, component })),
    { path: '/packs', component, meta: { besideRoom: true } },
  ]
  const router = createRouter({ history: createMemoryHistory(), routes })
  await router.push('/room')
  const askToLeave = vi.fn(async () => {})
  const release = guardRoom(router, () => 'ABC123', askToLeave)
  async function go(path: string) {
    await router.push(path)
    return router.currentRoute.value.path
  }
  return { go, askToLeave, release }
}

test('a way out of the room becomes a question, and the seat is kept meanwhile', async () => {
  const { go, askToLeave } = await inRoom()
  expect(await go('/solo')).toBe('/room')
  expect(askToLeave).toHaveBeenCalledOnce()
})

test('a page beside the room opens unasked, and its way home leads back to the room', async () => {
  const { go, askToLeave } = await inRoom()
  expect(await go('/packs')).toBe('/packs')
  expect(await go('/')).toBe('/room')
  expect(askToLeave).not.toHaveBeenCalled()
})

test('once the room has let go, there is nothing to ask', async () => {
  const { go, askToLeave, release } = await inRoom()
  release()
  expect(await go('/')).toBe('/')
  expect(askToLeave).not.toHaveBeenCalled()
})

test('another room’s link is kept through the question, and this room’s own asks nothing', async () => {
  const { go, askToLeave } = await inRoom()
  expect([await go('/join/abc123'), askToLeave.mock.calls]).toEqual(['/room', []])
  await go('/join/ZZZ999')
  expect(askToLeave).toHaveBeenCalledExactlyOnceWith('/join/ZZZ999')
})
