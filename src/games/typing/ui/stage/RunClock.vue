<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import FixedDigits from '../../../../ui/FixedDigits.vue'
import { formatClock } from '../../../../ui/format'
import { useTicker } from '../../../../ui/useTicker'
import { runTime, type TypingMatch } from '../match'
import { stopwatch, tenths } from '../wording'

const { match, endedAt = null } = defineProps<{ match: TypingMatch; endedAt?: number | null }>()

const URGENT_UNDER_MS = 10_000
/** Faster than anyone reads, and not round, so that every digit of the stopwatch moves. */
const EVERY_MS = 43
const { mode, amount } = match.view.value.variant

const elapsedMs = (): number => endedAt ?? Math.max(0, runTime(match) ?? 0)
const leftMs = (): number => Math.max(0, amount * 1000 - elapsedMs())

const text = useTicker(() => {
  if (mode === 'countdown') return tenths(leftMs())
  return mode === 'speedRun'
    ? stopwatch(elapsedMs())
    : formatClock(elapsedMs() - (elapsedMs() % 1000))
}, EVERY_MS)
const urgent = useTicker(() => mode === 'countdown' && leftMs() < URGENT_UNDER_MS, EVERY_MS)
const label = computed(() => t(mode === 'countdown' ? 'typing-seconds-left' : 'typing-time'))
</script>

<template>
  <span
    class="clock display"
    :class="[mode, { urgent }]"
    role="timer"
    dir="ltr"
    :aria-label="label"
    data-testid="clock"
    ><FixedDigits class="digits" :text
  /></span>
</template>

<style scoped>
.clock {
  flex: none;
  width: 5.2ch;
  height: 1.25em;
  padding-inline-start: 0.3ch;
  border-radius: var(--radius-s);
  line-height: 1.25;
  white-space: nowrap;
}
/* A fixed box, so that a new time lays out nothing around it. */
.digits {
  display: block;
  width: 100%;
  height: 100%;
  contain: strict;
}
.speedRun {
  width: 8ch;
}
.urgent {
  padding: 0;
  background: #450a0a;
  color: #ff6b6b;
  text-align: center;
}
</style>
