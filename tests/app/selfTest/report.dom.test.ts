import { expect, test } from 'vitest'
import { describeBrowser } from '../../../src/app/selfTest/report'
import { AGENTS } from '../../device/agents'

test.each([
  ['iphone', 'Safari 18.4 on iOS 18.4, in a tab'],
  ['iphoneChrome', 'Chrome 126 on iOS 17.5, in a tab'],
  ['iphoneInstagram', 'An unnamed browser on iOS 17.5, inside another app'],
  ['iphoneInstalled', 'An unnamed browser on iOS 17.5, installed'],
  ['macSafari', 'Safari 17.5 on Mac, in a tab'],
  ['androidFirefox', 'Firefox 140 on Android, in a tab'],
  ['androidWebView', 'Chrome 140 on Android, inside another app'],
  ['samsung', 'Samsung Internet 25 on Android, in a tab'],
])('a report calls %s “%s”', (name, words) => expect(describeBrowser(AGENTS[name])).toBe(words))
