<script setup lang="ts">
import AppNotice from '../../../../ui/AppNotice.vue'
import type { Finding } from '../../files/report'
import { findingText } from './notes'

defineProps<{ warnings: readonly Finding[] }>()
</script>

<template>
  <AppNotice v-if="warnings.length > 0" tone="warning" role="status" data-testid="shelf-warnings">
    <p v-for="(warning, index) in warnings" :key="index">{{ findingText(warning) }}</p>
  </AppNotice>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
  font-size: var(--text-s);
}
</style>
