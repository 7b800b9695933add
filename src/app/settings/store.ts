import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { switches } from '../../device/switches'
import { chooseLanguage, lastLanguage } from '../../language/choice'
import { useLarge } from '../../ui/large'
import type { Settings } from './row'
import { tellStorageTrouble } from './storageNotices'
import { applyTheme, lastTheme, tintBrowser } from './theme'

const DEFAULTS: Settings = {
  name: '',
  language: null,
  theme: 'system',
  large: false,
  effects: true,
  music: true,
  speech: true,
  vibration: true,
  network: null,
}

/** This device's settings. Using the store once, at start-up, applies the language, the theme and the switches. */
export const useSettings = defineStore('settings', () => {
  const values = shallowRef<Settings>({ ...DEFAULTS, language: lastLanguage(), theme: lastTheme() })
  // Storage is too large for the first screen. If it cannot be fetched, the defaults serve.
  const storage = import('./stored').catch(() => null)
  let changedMeanwhile: Partial<Settings> = {}

  /** Reads the settings again, as after a restore. */
  async function load(): Promise<void> {
    changedMeanwhile = {}
    const stored = await (await storage)?.readSettings()
    values.value = { ...DEFAULTS, ...stored, ...changedMeanwhile }
  }

  /** Applies at once, and gives whether the change will outlast the page. */
  async function update(changes: Partial<Settings>): Promise<boolean> {
    values.value = { ...values.value, ...changes }
    changedMeanwhile = { ...changedMeanwhile, ...changes }
    return (await (await storage)?.saveSettings(changes)) ?? false
  }

  watch(() => values.value.language, chooseLanguage)
  const theme = computed(() => values.value.theme)
  watch(theme, applyTheme, { immediate: true })
  watch(
    values,
    ({ effects, music, speech, vibration }) =>
      Object.assign(switches, { effects, music, speech, vibration }),
    { flush: 'sync' },
  )
  useLarge(() => values.value.large)
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', tintBrowser)
  onScopeDispose(tellStorageTrouble())

  return {
    name: computed(() => values.value.name),
    theme,
    large: computed(() => values.value.large),
    network: computed(() => values.value.network),
    loaded: load(),
    load,
    update,
  }
})
