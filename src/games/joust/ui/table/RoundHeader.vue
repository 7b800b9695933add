<script setup lang="ts">
import { computed } from 'vue'
import type { PlainId } from '../../../../language/ids'
import { t } from '../../../../language/t'
import FixedDigits from '../../../../ui/FixedDigits.vue'
import { nextSecond, secondsUntil, useClock } from '../../../kit/ui/time'
import type { PlayView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import TempoBadge from '../TempoBadge.vue'
import {
  endingOf,
  formatTimer,
  isStandoff,
  momentOf,
  roundTimeRemaining,
  timedSpan,
  turningPoints,
} from '../time'
import { modeName, roundLabel } from '../words'

const WARNING = { fromMs: 30_000, untilMs: 27_000 }
const LAST_SECONDS = 5

/** `count` is shown in the timer's place before a fight, so that the picture says who is in it. */
const { match, view } = defineProps<{ match: JoustMatch; view: PlayView; count: number | null }>()

const seconds = useClock(match, secondsLeft, changesAt)
const news = useClock(match, newsAt, changesAt)
const urgent = computed(() => (seconds.value ?? Infinity) <= LAST_SECONDS)

function changesAt(now: number): (number | null)[] {
  const span = timedSpan(view)
  return [...turningPoints(view), span && nextSecond(span.until, now)]
}

function secondsLeft(now: number): number | null {
  const remaining = roundTimeRemaining(view, now)
  return remaining === null ? null : secondsUntil(remaining, 0)
}

function newsAt(now: number): PlainId | null {
  const moment = momentOf(view, now)
  const remaining = roundTimeRemaining(view, now)
  if (moment === 'ended') return endingOf(view)
  if (isStandoff(view, now)) return 'joust-standoff'
  const warns = remaining !== null && remaining <= WARNING.fromMs && remaining > WARNING.untilMs
  return warns && moment === 'playing' && !view.lap ? 'joust-half-minute' : null
}
</script>

<template>
  <header class="round-header">
    <div>
      <h2>{{ roundLabel(view) }}</h2>
      <p :class="news ? 'news' : 'muted'">{{ news ? t(news) : modeName(view.mode) }}</p>
    </div>
    <p v-if="count && view.lap" class="standing display">
      {{ t('joust-fight-in', { seconds: count }) }}
    </p>
    <p
      v-else-if="seconds !== null"
      class="clock display"
      :class="{ urgent }"
      role="timer"
      data-testid="clock"
    >
      <FixedDigits :text="formatTimer(seconds * 1000)" />
    </p>
    <p v-else class="standing display">{{ t('joust-standing', { count: view.standing ?? 0 }) }}</p>
    <TempoBadge class="tempo" :fast="view.fast" />
  </header>
</template>

<style scoped>
.round-header {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  gap: 0 0.5em;
  min-height: 16cqmin;
  font-size: max(var(--text-s), min(3.4cqh, 2.6cqw));
  line-height: 1.15;
}

h2 {
  font-size: 1.25em;
}

.news {
  color: var(--danger);
  font-weight: 700;
}

.clock {
  font-size: max(var(--text-3xl), min(16cqh, 12cqw));
  line-height: 1;
}

.urgent {
  color: var(--danger);
}

.standing {
  font-size: 8cqmin;
}

.tempo {
  justify-self: end;
  font-size: max(1em, min(7cqmin, 4.5cqw));
}

@container stage (max-width: 30rem) {
  .round-header {
    grid-template-columns: 1fr auto;
  }

  .clock,
  .standing {
    grid-area: 2 / 1 / auto / -1;
    justify-self: center;
  }
}
</style>
