<script setup lang="ts">
import { Volume2 } from '@lucide/vue'
import { playTones } from '../../device/sound'
import { speak } from '../../device/speech'
import { switches } from '../../device/switches'
import { canVibrate, vibrate } from '../../device/vibration'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import SwitchField from '../../ui/SwitchField.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
import { useSettings } from './store'

interface Switch {
  readonly key: keyof typeof switches
  readonly label: PlainId
  readonly hint: PlainId
  /** Does nothing while the switch is off. */
  sample?(): void
}

const CHIME = [
  { hz: 660, ms: 120 },
  { hz: 880, atMs: 100, ms: 220 },
]
const BUZZ_MS = 80

const SWITCHES: Switch[] = [
  {
    key: 'effects',
    label: 'room-switch-effects',
    hint: 'settings-effects-hint',
    sample: () => playTones(CHIME),
  },
  { key: 'music', label: 'room-switch-music', hint: 'settings-music-hint' },
  {
    key: 'speech',
    label: 'room-switch-speech',
    hint: 'settings-speech-hint',
    sample: () => speak(t('settings-speech-on')),
  },
  {
    key: 'vibration',
    label: 'room-switch-vibration',
    hint: canVibrate() ? 'settings-vibration-hint' : 'settings-no-vibration',
    sample: () => vibrate(BUZZ_MS),
  },
]

const settings = useSettings()

function flip({ key, sample }: Switch, on: boolean): void {
  void settings.update({ [key]: on })
  sample?.()
}
</script>

<template>
  <TitledPanel :title="t('settings-sound')" :icon="Volume2">
    <SwitchField
      v-for="each in SWITCHES"
      :key="each.key"
      :model-value="switches[each.key]"
      :label="t(each.label)"
      :hint="t(each.hint)"
      @update:model-value="flip(each, $event)"
    />
  </TitledPanel>
</template>
