import { describe, expect, test } from 'vitest'
import { nextTick } from 'vue'
import { button, id, show, until } from './mount'
import { asking, dealt, type Game } from './round'

describe('on one device', () => {
  async function holding(game: Game) {
    const shown = await show(game, 's1', { steers: true, local: ['s2', 's3'] })
    await button(shown.screen, 'I am Player 1').trigger('click')
    await until(() => shown.screen.find('[aria-label="Show card"]').exists())
    await button(shown.screen, 'Show card').trigger('click')
    expect(shown.screen.find(id('card')).exists()).toBe(true)
    return shown
  }

  test.each([
    ['the page is hidden', () => document.dispatchEvent(new Event('visibilitychange'))],
    ['the back button is pressed', () => window.dispatchEvent(new Event('popstate'))],
  ])('the cover comes back when %s', async (_, happen) => {
    const { screen } = await holding(dealt())
    happen()
    await nextTick()
    expect(screen.find(id('card')).exists()).toBe(false)
    expect(screen.get(id('pass')).text()).toContain('Pass to Player 1')
  })

  test('a card is put away when the host begins without its holder', async () => {
    const game = dealt()
    const { screen, sync } = await holding(game)
    game.do({ seat: null, steers: true }, 'begin')
    await sync()
    expect(screen.find(id('card')).exists()).toBe(false)
  })

  test('the holder keeps the device until they are done, whatever the phones do', async () => {
    const game = dealt()
    const { screen, sync } = await holding(game)
    game.do('s5', 'ready')
    await sync()
    expect(screen.find(id('card')).exists()).toBe(true)
    game.do('s1', 'ready')
    await sync()
    expect(screen.get(id('pass')).text()).toContain('Pass to Player 2')
    await button(screen, 'Come back to them later').trigger('click')
    expect(screen.get(id('pass')).text()).toContain('Pass to Player 3')
  })

  test('the device asks for the spy in the same way wherever the spy sits', async () => {
    const game = asking()
    game.match.tick(480_000)
    const texts = []
    for (const local of [[game.spy], [game.others[0]!]]) {
      texts.push((await show(game, null, { steers: true, local })).screen.text())
    }
    expect(texts[0]).toContain('I am the spy')
    expect(texts[1]).toBe(texts[0])
  })
})
