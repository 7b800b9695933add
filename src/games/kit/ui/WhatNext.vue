<script setup lang="ts">
import AppButton from '../../../ui/AppButton.vue'
import WaitingLine from '../../../ui/WaitingLine.vue'
import type { Match } from '../../manifest'

/** What follows a result, laid out by the parent. The slot replaces the "Play again" button. */
const { backLabel = 'Back to the lobby' } = defineProps<{ match: Match; backLabel?: string }>()
</script>

<template>
  <template v-if="match.steers">
    <slot><AppButton variant="primary" @click="match.controls.again()">Play again</AppButton></slot>
    <AppButton @click="match.controls.end()">{{ backLabel }}</AppButton>
  </template>
  <WaitingLine v-else>Waiting for {{ match.steeredBy }} to choose what is next</WaitingLine>
</template>
