<script setup lang="ts">
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'

defineProps<{ cause: 'crash' | 'load' }>()
defineEmits<{ retry: [] }>()

const WHAT_HAPPENED = {
  crash: 'This screen ran into a fault.',
  load: 'This part of Parlour did not load. Check the connection.',
}

function reload(): void {
  location.reload()
}
</script>

<template>
  <div class="fault stack">
    <AppNotice tone="error">
      {{ WHAT_HAPPENED[cause] }} Try again, or reload: seats and scores are kept.
    </AppNotice>
    <div class="row">
      <AppButton variant="primary" @click="$emit('retry')">Try again</AppButton>
      <AppButton @click="reload">Reload</AppButton>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.fault {
  max-width: 28rem;
  margin: auto;
  padding: var(--space-4);
}
</style>
