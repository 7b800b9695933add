<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { onBeforeUnmount, shallowRef } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import { inDialog, onControl, useListener } from '../useListener'

defineProps<{ label: string }>()
const emit = defineEmits<{ again: [] }>()

/** An Enter that was meant for the last word must not throw the result away. */
const ARM_AFTER_MS = 700

const armed = shallowRef(false)
const timer = setTimeout(() => (armed.value = true), ARM_AFTER_MS)
onBeforeUnmount(() => clearTimeout(timer))

useListener('keydown', (event) => {
  if (event.key !== 'Enter' || event.repeat || !armed.value) return
  if (onControl(event) || inDialog(event)) return
  event.preventDefault()
  emit('again')
})
</script>

<template>
  <AppButton variant="primary" :icon="RotateCcw" aria-keyshortcuts="Enter" @click="emit('again')">
    {{ label }} <kbd :class="{ armed }" aria-hidden="true">Enter</kbd>
  </AppButton>
</template>

<style scoped>
kbd {
  margin-left: var(--space-1);
  padding: 0.1em 0.4em;
  border: 1px solid;
  border-radius: var(--radius-s);
  font: var(--text-xs) var(--font-mono);
  visibility: hidden;
}
.armed {
  visibility: visible;
}
@media (hover: none), (max-width: 420px) {
  kbd {
    display: none;
  }
}
</style>
