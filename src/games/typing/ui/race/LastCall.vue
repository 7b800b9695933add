<script setup lang="ts">
import { computed } from 'vue'
import TimeLeft from '../../../kit/ui/TimeLeft.vue'
import type { TypingMatch } from '../match'

const { match } = defineProps<{ match: TypingMatch }>()

const endsAt = computed(() => {
  const { startsAt, closesAt, phase } = match.view.value
  return phase === 'racing' && startsAt !== null && closesAt !== null ? startsAt + closesAt : null
})
</script>

<template>
  <span v-if="endsAt !== null" class="last-call">Ends in <TimeLeft :match :ends-at /></span>
</template>

<style scoped>
.last-call {
  color: var(--warning);
  font-weight: 600;
  white-space: nowrap;
}
</style>
