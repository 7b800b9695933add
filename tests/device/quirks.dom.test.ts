import { flushPromises } from '@vue/test-utils'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { effectScope } from 'vue'
import { installWay, manualInstall, promptInstall, watchInstall } from '../../src/device/install'
import { copyText, shareFile } from '../../src/device/share'
import { setPlaybackSession } from '../../src/device/sound'
import { onSpeak, speak } from '../../src/device/speech'
import { switches } from '../../src/device/switches'
import { vibrate } from '../../src/device/vibration'
import { mayDoze, useWakeLock } from '../../src/device/wakeLock'
import { AGENTS, iphone } from './agents'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
  Object.assign(switches, { effects: true, speech: true, vibration: true })
})

describe('the wake lock', () => {
  function hold(request: unknown, agent: object = AGENTS.android) {
    vi.stubGlobal('navigator', { ...agent, wakeLock: request && { request } })
    const scope = effectScope()
    scope.run(useWakeLock)
    return { scope }
  }

  test('is asked for again on each return to the page, until its scope ends', async () => {
    const lock = { released: false, release: vi.fn(async () => {}) }
    const request = vi.fn(async () => lock)
    const { scope } = hold(request)
    await flushPromises()
    lock.released = true
    document.dispatchEvent(new Event('visibilitychange'))
    await flushPromises()
    scope.stop()
    document.dispatchEvent(new Event('visibilitychange'))
    expect(request).toHaveBeenCalledTimes(2)
    expect(lock.release).toHaveBeenCalledOnce()
    expect(mayDoze.value).toBe(false)
  })

  test('is let go if it comes after its scope has ended', async () => {
    const release = vi.fn(async () => {})
    hold(async () => ({ release })).scope.stop()
    await flushPromises()
    expect(release).toHaveBeenCalledOnce()
  })

  test('counts as refused where there is none', async () => {
    const { scope } = hold(undefined)
    await flushPromises()
    expect(mayDoze.value).toBe(true)
    scope.stop()
  })

  const standalone = true
  test.each([
    ['an app on iOS 16.4', true, iphone('16.4', { standalone })],
    ['an app on iOS 17.5 that names only its system', true, AGENTS.iphoneInstalled],
    ['an app on an iPad with 17.5', true, { ...AGENTS.ipad, standalone }],
    ['an app on iOS 18.3', true, iphone('18.3', { standalone })],
    ['an app on iOS 18.4', false, iphone('18.4', { standalone })],
    ['an app on iOS 26.0', false, iphone('26.0', { standalone, system: '18.6' })],
    ['a tab on iOS 17.5', false, iphone('17.5')],
  ])('once it is granted in %s, that the screen may still lock is %s', async (_, dozes, agent) => {
    const { scope } = hold(async () => ({ release: async () => {} }), agent)
    await flushPromises()
    expect(mayDoze.value).toBe(dozes)
    scope.stop()
  })
})

test('speech names a language and no voice, never waits for an end, and obeys its switch', () => {
  const voices = ['Bad News', 'Daniel'].map((name) => ({ name, lang: 'en-GB', localService: true }))
  vi.stubGlobal('navigator', { languages: ['fr-FR', 'en-GB'] })
  const synthesis = { speak: vi.fn(), cancel: vi.fn(), getVoices: () => voices }
  vi.stubGlobal('speechSynthesis', synthesis)
  vi.stubGlobal('SpeechSynthesisUtterance', class {})
  vi.spyOn(performance, 'now').mockReturnValue(0)
  const heard = vi.fn()
  const undo = onSpeak(heard)

  speak('Go')
  speak('A sentence so long that the next one would come far too late to be true')
  expect(synthesis.cancel).not.toHaveBeenCalled()
  speak('Stop')
  expect(synthesis.cancel).toHaveBeenCalledOnce()
  expect(synthesis.speak).toHaveBeenLastCalledWith({ lang: 'en-GB' })
  vi.stubGlobal('navigator', { languages: ['pl'] })
  speak('Go')
  expect(synthesis.speak).toHaveBeenLastCalledWith({ lang: 'en-US' })
  switches.speech = false
  speak('Hush')
  expect(heard).toHaveBeenCalledTimes(4)
  undo()
})

test('the playback session is given back', () => {
  const audioSession = { type: 'auto' }
  vi.stubGlobal('navigator', { audioSession })
  setPlaybackSession(true)
  expect(audioSession.type).toBe('playback')
  setPlaybackSession(false)
  expect(audioSession.type).toBe('auto')
})

test('vibration waits for the first tap, and obeys its switch', () => {
  const phone = { vibrate: vi.fn(), userActivation: { hasBeenActive: false } }
  vi.stubGlobal('navigator', phone)
  vibrate(1)
  phone.userActivation.hasBeenActive = true
  vibrate(2)
  switches.vibration = false
  vibrate(3)
  expect(phone.vibrate.mock.calls).toEqual([[2]])
})

test('copying works on a page with no clipboard object', async () => {
  vi.stubGlobal('navigator', {})
  let copied
  document.execCommand = () => Boolean((copied = document.querySelector('textarea')?.value))
  expect(await copyText('ABC123')).toBe(true)
  expect([copied, document.querySelector('textarea')]).toEqual(['ABC123', null])
})

test.each([
  ['NotAllowedError', 1],
  ['AbortError', 0],
])('a share that ends in %s makes %i downloads', async (name, downloads) => {
  const share = () => Promise.reject(new DOMException('', name))
  vi.stubGlobal('navigator', { share, canShare: () => true })
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file')
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue()
  await shareFile('a.json', '{}', 'application/json')
  expect(click).toHaveBeenCalledTimes(downloads)
})

test.each([
  ['ios', '(iPhone; CPU iPhone OS 18_0 like Mac OS X) FxiOS/140 Safari/605', 5],
  ['ios', '(Macintosh; Intel Mac OS X) Version/18.0 Safari/605', 5],
  ['mac-safari', '(Macintosh; Intel Mac OS X) Version/18.0 Safari/605', 0],
  ['android-firefox', '(Android 15; Mobile) Gecko/140 Firefox/140', 5],
  ['firefox', '(Macintosh; Intel Mac OS X) Gecko/2010 Firefox/140', 0],
  [null, '(Macintosh; Intel Mac OS X) Chrome/140 Safari/537', 0],
])('the steps to install are those of %s in %s', (way, userAgent, maxTouchPoints) => {
  expect(manualInstall({ userAgent, maxTouchPoints })).toBe(way)
})

test('the browser’s offer to install is held back until the user asks, and used once', async () => {
  vi.stubGlobal('isSecureContext', true)
  vi.stubGlobal('navigator', { userAgent: 'Chrome/140' })
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
  watchInstall()
  const prompt = vi.fn(async () => {})
  const offer = Object.assign(new Event('beforeinstallprompt', { cancelable: true }), { prompt })
  dispatchEvent(offer)
  expect([offer.defaultPrevented, installWay.value]).toEqual([true, 'prompt'])
  await promptInstall()
  await promptInstall()
  expect(prompt).toHaveBeenCalledOnce()
  expect(installWay.value).toBeNull()
})
