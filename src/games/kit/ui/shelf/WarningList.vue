<script setup lang="ts">
import AppNotice from '../../../../ui/AppNotice.vue'

defineProps<{ warnings: readonly string[] }>()
</script>

<template>
  <AppNotice v-if="warnings.length > 0" tone="warning" role="status" data-testid="shelf-warnings">
    <p v-for="warning in warnings" :key="warning">{{ warning }}</p>
  </AppNotice>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
  font-size: var(--text-s);
}
</style>
