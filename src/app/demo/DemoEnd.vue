<script setup lang="ts">
import AppButton from '../../ui/AppButton.vue'

defineEmits<{ again: [] }>()
</script>

<template>
  <div class="end stack">
    <h2>It’s better with people</h2>
    <p class="muted">Open a room, and your friends join from their own phones.</p>
    <AppButton variant="primary" size="large" to="/host">Host a room</AppButton>
    <AppButton to="/demo">Try another game</AppButton>
    <AppButton variant="quiet" @click="$emit('again')">Play this one again</AppButton>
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
