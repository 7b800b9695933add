<script setup lang="ts">
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'

defineProps<{ cause: 'crash' | 'load' }>()
defineEmits<{ retry: [] }>()

function reload(): void {
  location.reload()
}
</script>

<template>
  <div class="fault stack">
    <AppNotice tone="error">
      {{ t(`fault-${cause}`) }}
    </AppNotice>
    <div class="row">
      <AppButton variant="primary" @click="$emit('retry')">{{ t('button-try-again') }}</AppButton>
      <AppButton @click="reload">{{ t('button-reload') }}</AppButton>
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
