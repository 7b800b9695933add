<script setup lang="ts">
import { computed, watch } from 'vue'
import { t } from '../../../../language/t'
import { useTicker } from '../../../../ui/useTicker'
import { levelOf, wordTimeMs } from '../../rules/modes/rhythm'
import type { Echo } from '../echo'
import { runTime, type TypingMatch } from '../match'
import { sounds } from '../sounds'

const { match, echo } = defineProps<{ match: TypingMatch; echo: Echo }>()

const YELLOW_UNDER = 0.6
const RED_UNDER = 0.3

const streak = computed(() => echo.run.value?.board.tally.words ?? 0)
const removalAt = computed(() => echo.run.value?.board.removalAt ?? 0)
const share = useTicker(() => {
  const allowedMs = wordTimeMs(match.view.value.variant.amount, streak.value)
  const spentMs = (runTime(match) ?? 0) - removalAt.value
  return Math.min(1, Math.max(0, (allowedMs - spentMs) / allowedMs))
}, 'frame')
const colour = computed(() =>
  share.value < RED_UNDER ? 'red' : share.value < YELLOW_UNDER ? 'yellow' : 'green',
)
const label = computed(() => t('typing-bar'))

watch(() => levelOf(streak.value), sounds.level, { flush: 'post' })
</script>

<template>
  <div class="bar" role="img" :aria-label="label">
    <div :class="colour" :style="{ transform: `scaleX(${share})` }" />
  </div>
</template>

<style scoped>
.bar {
  flex: none;
  height: 0.6rem;
  overflow: hidden;
  border-radius: 0.3rem;
  background: var(--line);
}
.bar > div {
  height: 100%;
  transform-origin: calc(50% - 50% * var(--flow));
  will-change: transform;
}
/* Fills, so brighter than the text colours of the same meaning. */
.green {
  background: light-dark(#1e8a4a, #5fd080);
}
.yellow {
  background: light-dark(#b98a00, #f5d24f);
}
.red {
  background: light-dark(#cf2a24, #ff6b6b);
}
</style>
