<script setup lang="ts">
import { formatClock } from '../../../../ui/format'
import { useTicker } from '../../../../ui/useTicker'
import { runTime, type TypingMatch } from '../match'

const { match } = defineProps<{ match: TypingMatch }>()

const EVERY_MS = 100
const left = useTicker(() => {
  const { closesAt, phase } = match.view.value
  if (closesAt === null || phase !== 'racing') return null
  return formatClock(Math.max(0, closesAt - (runTime(match) ?? 0)))
}, EVERY_MS)
</script>

<template>
  <span v-if="left" class="last-call tabular">Ends in {{ left }}</span>
</template>

<style scoped>
.last-call {
  color: var(--warning);
  font-weight: 600;
  white-space: nowrap;
}
</style>
