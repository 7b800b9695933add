<script setup lang="ts">
import { Radio } from '@lucide/vue'
import { t } from '../../language/t'
</script>

<template>
  <small class="muted">
    <Radio :size="16" aria-hidden="true" />
    {{ t('people-remote-hint') }}
  </small>
</template>

<style scoped>
svg {
  display: inline;
  vertical-align: text-bottom;
}
</style>
