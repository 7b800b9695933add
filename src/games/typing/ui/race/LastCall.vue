<script setup lang="ts">
import { computed } from 'vue'
import AppSentence from '../../../../ui/AppSentence.vue'
import TimeLeft from '../../../kit/ui/TimeLeft.vue'
import type { TypingMatch } from '../match'

const { match } = defineProps<{ match: TypingMatch }>()

const endsAt = computed(() => {
  const { startsAt, closesAt, phase } = match.view.value
  return phase === 'racing' && startsAt !== null && closesAt !== null ? startsAt + closesAt : null
})
</script>

<template>
  <span v-if="endsAt !== null" class="last-call"
    ><AppSentence message="typing-ends-in"
      ><template #time><TimeLeft :match :ends-at /></template></AppSentence
  ></span>
</template>

<style scoped>
.last-call {
  color: var(--warning);
  font-weight: 600;
}
</style>
