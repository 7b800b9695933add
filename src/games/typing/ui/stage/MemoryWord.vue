<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import { useTicker } from '../../../../ui/useTicker'
import { CLOCK_POLL_MS } from '../../../kit/ui/time'
import { isOnShow } from '../../rules/modes/memory'
import type { Echo } from '../echo'
import { runTime, type TypingMatch } from '../match'

const { match, echo } = defineProps<{ match: TypingMatch; echo: Echo }>()

const now = useTicker(() => Math.floor((runTime(match) ?? 0) / CLOCK_POLL_MS), CLOCK_POLL_MS / 2)
const word = computed(() => {
  const { run } = echo
  const isShown =
    run.value && isOnShow(run.value.course, run.value.board, now.value * CLOCK_POLL_MS)
  return isShown ? run.value?.course.words[run.value.board.left[0] ?? -1] : undefined
})
</script>

<template>
  <div class="memory" role="status">
    <template v-if="word">
      <bdi
        class="shown"
        data-testid="word"
        translate="no"
        :lang="match.view.value.variant.language"
        >{{ word }}</bdi
      >
      <p class="muted" aria-hidden="true">{{ t('typing-look') }}</p>
    </template>
    <template v-else>
      <span class="shown covered" data-testid="covered"><EyeOff aria-hidden="true" /></span>
      <p class="muted">
        <AppSentence message="typing-now-type"
          ><template #enter
            ><kbd>{{ t('typing-key-enter') }}</kbd></template
          ></AppSentence
        >
      </p>
    </template>
  </div>
</template>

<style scoped>
.memory {
  position: absolute;
  inset: var(--field-inset);
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-2);
  text-align: center;
  user-select: none;
}

.shown {
  display: grid;
  place-items: center;
  min-width: 5em;
  min-height: 1.7em;
  padding: 0 0.5em;
  border-radius: var(--radius-m);
  background: var(--paper);
  color: var(--ink);
  font: calc(var(--word-size) * 1.6) var(--font-mono);
  overflow-wrap: anywhere;
}

.covered {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
