<script setup lang="ts">
import { inject } from 'vue'
import AppButton from '../../../ui/AppButton.vue'
import WaitingLine from '../../../ui/WaitingLine.vue'
import type { Match } from '../../manifest'
import { IN_PROGRAMME } from './programme'

/** What follows a result, laid out by the parent. The slot replaces the "Play again" button. */
const { backLabel = 'Back to the lobby' } = defineProps<{ match: Match; backLabel?: string }>()
const programme = inject(IN_PROGRAMME, null)
</script>

<template>
  <AppButton v-if="programme?.isOver" variant="primary" @click="programme.showTotals()">
    Show the totals
  </AppButton>
  <template v-else-if="match.steers">
    <slot><AppButton variant="primary" @click="match.controls.again()">Play again</AppButton></slot>
    <AppButton @click="match.controls.end()">{{
      programme ? 'End this match' : backLabel
    }}</AppButton>
  </template>
  <WaitingLine v-else>Waiting for {{ match.steeredBy }} to choose what is next</WaitingLine>
</template>
