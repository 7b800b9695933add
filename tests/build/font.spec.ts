import { expect, test } from '../support/fixtures'

const LETTERS = {
  Polish: 'ĄąĆćĘęŁłŃńÓóŚśŹźŻż',
  Spanish: 'ÁáÉéÍíÑñÓóÚúÜü¿¡ªº',
  Portuguese: 'ÀàÂâÃãÇçÊêÔôÕõ',
  French: 'ÆæÈèËëÎîÏïŒœÙùÛûŸÿ',
  German: 'ÄäÖöÜüß',
  punctuation: '«»„“”‚‘’…–—·',
  names: 'ČčĞğİıŐőŘřŞşȘșȚțŽž',
}

test('the display face draws every letter of the Latin languages', async ({ devices }) => {
  const page = await devices.open()
  await expect(page.getByRole('link', { name: 'Host a room' })).toBeVisible()
  await page.evaluate(async (all) => {
    for (const [id, textContent] of Object.entries(all)) {
      document.body.append(Object.assign(document.createElement('h2'), { id, textContent }))
    }
    await document.fonts.load('16px Fraunces', Object.values(all).join(''))
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
  }, LETTERS)

  const session = await page.context().newCDPSession(page)
  await session.send('DOM.enable')
  await session.send('CSS.enable')
  const { root } = await session.send('DOM.getDocument')
  for (const id of Object.keys(LETTERS)) {
    const node = await session.send('DOM.querySelector', {
      nodeId: root.nodeId,
      selector: `#${id}`,
    })
    const { fonts } = await session.send('CSS.getPlatformFontsForNode', node)
    expect([...new Set(fonts.map((font) => font.isCustomFont))], id).toEqual([true])
  }
})
