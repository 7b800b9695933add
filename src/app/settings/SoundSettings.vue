<script setup lang="ts">
import { Volume2 } from '@lucide/vue'
import { playTones } from '../../device/sound'
import { speak } from '../../device/speech'
import { switches } from '../../device/switches'
import { canVibrate, vibrate } from '../../device/vibration'
import SwitchField from '../../ui/SwitchField.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
import { useSettings } from './store'

interface Switch {
  readonly key: keyof typeof switches
  readonly label: string
  readonly hint: string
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
    label: 'Sound effects',
    hint: 'Chimes for turns, votes and results.',
    sample: () => playTones(CHIME),
  },
  { key: 'music', label: 'Music', hint: 'Sets the pace in Joust.' },
  {
    key: 'speech',
    label: 'Speech',
    hint: 'Announcements, read aloud.',
    sample: () => speak('Speech is on.'),
  },
  {
    key: 'vibration',
    label: 'Vibration',
    hint: canVibrate() ? 'A buzz when a game needs you.' : 'This browser can’t vibrate.',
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
  <TitledPanel title="Sound and touch" :icon="Volume2">
    <SwitchField
      v-for="each in SWITCHES"
      :key="each.key"
      :model-value="switches[each.key]"
      :label="each.label"
      :hint="each.hint"
      @update:model-value="flip(each, $event)"
    />
  </TitledPanel>
</template>
