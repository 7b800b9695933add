<script setup lang="ts">
import { computed, watch } from 'vue'
import { t } from '../../../language/t'
import FixedDigits from '../../../ui/FixedDigits.vue'
import { formatClock } from '../../../ui/format'
import { useSecondsUntil } from '../../kit/ui/time'
import { MINUTE_MS } from '../rules/limits'
import { urgencyOf } from './clock'
import { signal } from './effects'
import type { Play } from './play'

const { play } = defineProps<{ play: Play }>()

const running = computed(() => play.view.phase.is === 'questions' || play.view.phase.is === 'vote')
const guessing = computed(() => play.view.phase.is === 'guess')
const left = useSecondsUntil(play.match, () =>
  'endsAt' in play.view.phase ? play.view.phase.endsAt : 0,
)
const seconds = computed(() =>
  running.value || guessing.value ? left.value : (play.view.options.minutes * MINUTE_MS) / 1000,
)
const text = computed(() => formatClock(seconds.value * 1000))
const urgency = computed(() => urgencyOf(seconds.value))

watch(
  seconds,
  (now, before) => {
    const level = urgencyOf(now)
    if (running.value && now < before && level !== 'calm' && level !== urgencyOf(before)) {
      signal(play, level)
    }
  },
  { flush: 'post' },
)
</script>

<template>
  <div
    class="clock display"
    :class="{ waiting: !running && !guessing, pulsing: seconds > 0 && !play.match.paused.value }"
    role="timer"
    :aria-label="t(guessing ? 'spyfall-time-to-guess' : 'spyfall-time-left', { time: text })"
    :data-urgency="urgency"
    :data-testid="running ? 'clock' : guessing ? 'guess-clock' : undefined"
  >
    <div class="face" dir="ltr"><FixedDigits :text aria-hidden="true" /></div>
  </div>
</template>

<style scoped>
.clock {
  flex: none;
  width: 2.9em;
  height: 1.1em;
  line-height: 1.1;
  text-align: center;
  white-space: nowrap;
}
/* Each second lays out and redraws only this. */
.face {
  width: 2.9em;
  height: 1.1em;
  contain: strict;
  will-change: transform;
}
.waiting {
  color: var(--text-muted);
}
[data-urgency='low'] {
  color: var(--warning);
}
[data-urgency='critical'] {
  color: var(--danger);
}
@media (prefers-reduced-motion: no-preference) {
  .pulsing[data-urgency='critical'] {
    animation: pulse 1s ease-in-out infinite;
  }
}
@keyframes pulse {
  50% {
    scale: 1.08;
  }
}
</style>
