<script setup lang="ts">
import { t } from '../../language/t'
import type { Usher } from '../../session/usher'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import HostSteps from './HostSteps.vue'

/** `passesOn`: this device is a guest, and the codes go to and from the host. */
defineProps<{ usher: Usher; passesOn?: boolean }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <AppSheet open :title="t('pairing-host-title')" wide @update:open="$emit('close')">
    <slot />
    <HostSteps :usher="usher" :passes-on="passesOn" />
    <div v-if="$slots.after" class="after"><slot name="after" /></div>
    <template #actions>
      <AppButton variant="primary" @click="$emit('close')">{{ t('button-done') }}</AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
.after {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: var(--space-3);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
  font-size: var(--text-s);
}
</style>
