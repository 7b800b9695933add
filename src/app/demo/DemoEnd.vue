<script setup lang="ts">
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'

defineEmits<{ again: [] }>()
</script>

<template>
  <div class="end stack">
    <h2>{{ t('demo-end-title') }}</h2>
    <p class="muted">{{ t('demo-end-body') }}</p>
    <AppButton variant="primary" size="large" to="/host">{{ t('home-host') }}</AppButton>
    <AppButton to="/demo">{{ t('demo-another') }}</AppButton>
    <AppButton variant="quiet" @click="$emit('again')">{{ t('demo-again') }}</AppButton>
  </div>
</template>

<style scoped>
.end {
  max-width: 26rem;
  margin: auto;
  padding: var(--space-4);
  overflow-y: auto;
  text-align: center;
}
</style>
