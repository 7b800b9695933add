<script setup lang="ts">
import { t } from '../../language/t'
import SwitchField from '../../ui/SwitchField.vue'
import { useSettings } from './store'

const settings = useSettings()
</script>

<template>
  <SwitchField
    :model-value="settings.large"
    :label="t('settings-large')"
    :hint="t('settings-large-hint')"
    @update:model-value="settings.update({ large: $event })"
  />
</template>
