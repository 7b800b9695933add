<script setup lang="ts">
import type { Usher } from '../../session/usher'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import HostSteps from './HostSteps.vue'

/** `passesOn`: this device is a guest, and the codes go to and from the host. */
defineProps<{ usher: Usher; passesOn?: boolean }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <AppSheet open title="Pair with guests" wide @update:open="$emit('close')">
    <slot />
    <HostSteps :usher="usher" :passes-on="passesOn" />
    <template #actions>
      <slot name="actions" />
      <AppButton variant="primary" @click="$emit('close')">Done</AppButton>
    </template>
  </AppSheet>
</template>
