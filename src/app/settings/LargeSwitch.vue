<script setup lang="ts">
import SwitchField from '../../ui/SwitchField.vue'
import { useSettings } from './store'

const settings = useSettings()
</script>

<template>
  <SwitchField
    :model-value="settings.large"
    label="Large"
    hint="Bigger text, and a card that can be read to you."
    @update:model-value="settings.update({ large: $event })"
  />
</template>
