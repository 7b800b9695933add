<script setup lang="ts">
import { UserRound } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { MAX_NAME_CHARACTERS } from '../../engine/limits'
import { nameProblem, tidyName } from '../../engine/name'
import ChoiceField from '../../ui/ChoiceField.vue'
import TextField from '../../ui/TextField.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
import LargeSwitch from './LargeSwitch.vue'
import { useSettings } from './store'
import type { Theme } from './theme'

const THEME_OPTIONS: { value: Theme; label: string }[] = [
  { value: 'system', label: 'Auto' },
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light' },
]
const TOO_LONG = `This name is too long to save. Keep it to ${MAX_NAME_CHARACTERS} characters.`

const settings = useSettings()
const typed = ref(settings.name)
const problem = computed(() => nameProblem(typed.value))
const meant = computed(() => (problem.value === 'name-empty' ? '' : tidyName(typed.value)))

/** Each key saves, so a name that grows too long would otherwise stay saved, cut short. */
let beforeEdit: string | undefined

function type(text: string): void {
  beforeEdit ??= settings.name
  typed.value = text
  void settings.update({ name: problem.value === 'name-too-long' ? beforeEdit : meant.value })
}

function finishEdit(): void {
  beforeEdit = undefined
}

// The name changes under the field when it loads, and after a restore or a deletion.
watch(
  () => settings.name,
  (name) => name === meant.value || name === beforeEdit || (typed.value = name),
)
</script>

<template>
  <TitledPanel title="You" :icon="UserRound">
    <TextField
      :model-value="typed"
      label="Your name"
      hint="Filled in for you when you next host or join."
      :error="problem === 'name-too-long' ? TOO_LONG : null"
      autocomplete="nickname"
      @update:model-value="type"
      @blur="finishEdit"
    />
    <ChoiceField
      :model-value="settings.theme"
      label="Theme"
      :options="THEME_OPTIONS"
      @update:model-value="settings.update({ theme: $event })"
    />
    <LargeSwitch />
  </TitledPanel>
</template>
