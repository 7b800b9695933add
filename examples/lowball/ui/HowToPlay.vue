<script setup lang="ts">
import { t } from '../../../src/language/t'

defineProps<{ setup?: unknown }>()
</script>

<template>
  <p>{{ t('lowball-rules') }}</p>
</template>
