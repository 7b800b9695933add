import { afterEach, expect, test, vi } from 'vitest'
import { hush, speak } from '../../src/device/speech'
import { inLanguage } from '../support/messages'

function spokenOn(device: { voices: string[]; languages: string[] }, text = 'Hallo') {
  const spoken: object[] = []
  vi.stubGlobal('navigator', { languages: device.languages })
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(public text: string) {}
    },
  )
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => device.voices.map((lang) => ({ lang })),
    speak: (utterance: object) => spoken.push({ ...utterance }),
    cancel() {},
  })
  hush()
  speak(text)
  return spoken
}

afterEach(() => void vi.unstubAllGlobals())

test('speech is in the screen’s language, with the browser’s region if it names one', () => {
  inLanguage('de')
  const voices = ['en-US', 'de_DE']
  expect(spokenOn({ voices, languages: ['en-GB', 'de-AT'] })).toEqual([
    { text: 'Hallo', lang: 'de-AT' },
  ])
  expect(spokenOn({ voices, languages: ['en-GB', 'de'] })).toEqual([
    { text: 'Hallo', lang: 'de-DE' },
  ])
})

test('a device with no voice for the language says nothing, and one that lists none tries', () => {
  inLanguage('ja')
  expect(spokenOn({ voices: ['en-US'], languages: ['ja'] })).toEqual([])
  expect(spokenOn({ voices: [], languages: ['ja'] })).toHaveLength(1)
})

test('the marks that keep a name’s direction are not spoken', () => {
  inLanguage('ar')
  expect(spokenOn({ voices: [], languages: [] }, '\u2068Ann\u2069')).toEqual([
    { text: 'Ann', lang: 'ar-SA' },
  ])
})
