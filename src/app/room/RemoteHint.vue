<script setup lang="ts">
import { Radio } from '@lucide/vue'
</script>

<template>
  <small class="muted">
    <Radio :size="16" aria-hidden="true" />
    Give someone the remote, and they run the evening from their phone.
  </small>
</template>

<style scoped>
svg {
  display: inline;
  vertical-align: text-bottom;
}
</style>
