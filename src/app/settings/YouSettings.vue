<script setup lang="ts">
import { UserRound } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { MAX_NAME_CHARACTERS } from '../../engine/limits'
import { nameProblem, tidyName } from '../../engine/name'
import { t } from '../../language/t'
import ChoiceField from '../../ui/ChoiceField.vue'
import TextField from '../../ui/TextField.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
import LanguageButton from '../language/LanguageButton.vue'
import LargeSwitch from './LargeSwitch.vue'
import { useSettings } from './store'
import { THEMES } from './theme'

const settings = useSettings()
const themes = computed(() =>
  THEMES.map((value) => ({ value, label: t(`settings-theme-${value}`) })),
)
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
  <TitledPanel :title="t('settings-you')" :icon="UserRound">
    <TextField
      :model-value="typed"
      :label="t('room-your-name')"
      :hint="t('settings-name-hint')"
      :error="
        problem === 'name-too-long'
          ? t('settings-name-too-long', { count: MAX_NAME_CHARACTERS })
          : null
      "
      dir="auto"
      autocomplete="nickname"
      @update:model-value="type"
      @blur="finishEdit"
    />
    <LanguageButton named />
    <ChoiceField
      :model-value="settings.theme"
      :label="t('settings-theme')"
      :options="themes"
      @update:model-value="settings.update({ theme: $event })"
    />
    <LargeSwitch />
  </TitledPanel>
</template>
