import { expect, test } from '../../support/fixtures'
import { button, chooseGame, closeSheet, hostRoom, joinRoom, startGame } from '../../support/room'
import { shot } from '../../support/shots'
import { expectStored } from '../../support/stored'
import {
  beginRace,
  chooseMode,
  field,
  figure,
  openSolo,
  readWords,
  result,
  startSolo,
  words,
} from './play'

test('the keys stay with the field through sheets, compositions and stray taps', async ({
  devices,
}) => {
  const host = await devices.open({ size: 'small' })
  const guest = await devices.open()
  await joinRoom(guest, await hostRoom(host, 'Ann'), 'Ben')
  await chooseGame(host, 'Typing')
  await chooseMode(host, 'Classic')
  await startGame(host)
  const dealt = await beginRace([host, guest])
  const remaining = (count: number) => expect(words(host)).toHaveCount(dealt.length - count)
  await shot(host, 'typing-host')

  for (const [at, sheet] of ['People', 'Menu'].entries()) {
    await button(host, sheet).click()
    await closeSheet(host)
    await host.keyboard.type(`${dealt[at]} `)
    await remaining(at + 1)
  }

  const keyboard = await host.context().newCDPSession(host)
  for (const text of ['zzz', `${dealt[2]} `]) {
    await keyboard.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    })
  }
  await keyboard.send('Input.insertText', { text: `${dealt[2]} ` })
  await remaining(3)
  await expect(field(host)).toHaveValue('')

  await host.keyboard.type(dealt[3].slice(0, 2))
  await field(host).click({ position: { x: 4, y: 20 } })
  await host.keyboard.type(`${dealt[3].slice(2)} `)
  await remaining(4)

  await host.keyboard.type('z'.repeat(40))
  await shot(host, 'typing-wrong')
  await button(host, 'Delete a letter').click()
  await expect(field(host)).toHaveValue('z'.repeat(39))
  await expect(field(host)).toBeFocused()

  await button(host, 'Finish now').click()
  await button(host, 'Finish race').click()
  const right = `${dealt.slice(0, 4).join(' ')} `.length
  await expect(figure(host, 'Correct keys')).toHaveText(`${right}`)
  await expect(figure(host, 'Total keys')).toHaveText(`${right + 41}`)
})

test('a sentence’s first letter is mended with the caret, at a cost of two keys', async ({
  devices,
}) => {
  const page = await devices.open()
  await openSolo(page)
  const sentence = (await startSolo(page, 'Sentence')).join(' ')
  await page.keyboard.type(`#${sentence.slice(1, 20)}`)
  for (const key of ['Home', 'Delete']) await page.keyboard.press(key)
  await page.keyboard.type(sentence[0] + sentence.slice(20))
  await expect(figure(page, 'Total keys')).toHaveText(`${sentence.length + 2}`)
})

test('a run is stored though its phone was away for the result', async ({ devices, server }) => {
  const host = await devices.open()
  const guest = await devices.open()
  await joinRoom(guest, await hostRoom(host, 'Ann'), 'Ben')
  await chooseGame(host, 'Typing')
  await chooseMode(host, 'Countdown', '30 s')
  await startGame(host)
  const [first] = await beginRace([host, guest])
  await guest.keyboard.type(`${first} `)
  await expect(host.getByTestId('place')).toContainText('2nd')
  await guest.goto('about:blank')
  await expect(result(host)).toBeVisible({ timeout: 120_000 })
  await expect(result(host)).toContainText('Nothing was typed')
  await button(host, 'Back to lobby').click()
  await guest.goto(`${server.url}#/room`)
  await expectStored(guest, 'countdown-30')
})

test('a demo stands still behind “How to play”, and ends with its buttons on the phone', async ({
  devices,
}) => {
  const page = await devices.open({ path: '/demo/typing', size: 'small' })
  const phone = page.getByTestId('demo-phone')
  await button(page, "I'm ready").click()
  await expect(phone.getByText('Press Space after each word.')).toBeVisible()
  await readWords(page)
  await button(page, 'How to play').click()
  await expect(page.getByTestId('paused')).toBeAttached()
  await closeSheet(page)
  await page.keyboard.type(`${(await readWords(page)).join(' ')} `)
  await expect(phone.getByRole('button', { name: 'Race again' })).toBeVisible({ timeout: 180_000 })
  await shot(page, 'demo-typing-end')
})
