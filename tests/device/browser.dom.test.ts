import { afterEach, expect, test, vi } from 'vitest'
import { offline } from '../../src/app/pwa/updates'
import { offlineMessage } from '../../src/app/pwa/words'
import { isInsideApp } from '../../src/device/browser'
import { lastsOnlyAWeek, manualInstall } from '../../src/device/install'
import { t } from '../../src/language/t'
import { AGENTS } from './agents'

afterEach(() => void vi.unstubAllGlobals())

const those = (holds: (agent) => boolean) => Object.keys(AGENTS).filter((key) => holds(AGENTS[key]))

test('a browser inside an app is told from a real one, and from the installed app', () => {
  expect(those(isInsideApp)).toEqual(['iphoneInstagram', 'iphoneWebView', 'androidWebView'])
  expect(manualInstall(AGENTS.iphoneInstagram)).toBeNull()
})

test('only Apple’s browsers forget a site after a week, and not once it is installed', () => {
  expect(those((agent) => !isInsideApp(agent) && lastsOnlyAWeek(agent))).toEqual([
    'iphone',
    'iphoneChrome',
    'ipad',
    'macSafari',
  ])
})

test.each([
  ['iphone', 'Ready to play offline for a week, or for good once installed'],
  ['iphoneInstalled', 'Ready to play offline'],
  ['android', 'Ready to play offline'],
  ['androidWebView', 'To keep Parlour for offline play, open it in your browser'],
])('with its files saved, %s reads “%s”', (name, words) => {
  vi.stubGlobal('navigator', AGENTS[name])
  offline.value = 'ready'
  expect(t(offlineMessage())).toBe(words)
})
