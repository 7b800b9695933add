<script setup lang="ts">
import { computed, watch } from 'vue'
import { t } from '../../../../language/t'
import BigCountdown from '../../../kit/ui/BigCountdown.vue'
import type { TypingMatch } from '../match'
import { sounds } from '../sounds'
import RunClock from '../stage/RunClock.vue'
import { useStartSignals } from '../stage/useStartSignals'
import { modeGoal, variantName } from '../wording'
import { raceLine } from './lanes'
import LastCall from './LastCall.vue'
import RaceControls from './RaceControls.vue'
import RaceLanes from './RaceLanes.vue'
import { useRaceEvents } from './useRaceEvents'

const { match } = defineProps<{ match: TypingMatch }>()

const { variant, lanes } = match.view.value
const racers = Object.keys(lanes).length
const MAX_IN_ONE_COLUMN = 8

const count = useStartSignals(() => match)
const phase = computed(() => match.view.value.phase)
const headline = computed(() =>
  phase.value === 'racing' ? modeGoal(variant.mode) : raceLine(match),
)

useRaceEvents(match)
watch(phase, (now) => now === 'over' && match.announces.value && sounds.finish())
</script>

<template>
  <div class="table" :class="phase" :data-testid="phase === 'over' ? 'result' : undefined">
    <header>
      <div>
        <p class="variant">{{ variantName(variant) }}</p>
        <h2>{{ headline }}</h2>
      </div>
      <RunClock v-if="phase === 'racing'" class="time" :match />
    </header>
    <div
      class="field"
      :class="{ crowded: racers > MAX_IN_ONE_COLUMN }"
      :style="{ '--racers': racers, '--half': Math.ceil(racers / 2) }"
      tabindex="0"
      role="group"
      :aria-label="t('typing-race')"
    >
      <RaceLanes class="all" :match />
      <div v-if="count && phase === 'racing'" class="counting">
        <BigCountdown :seconds="count" />
      </div>
    </div>
    <footer>
      <p v-if="match.seat !== null && phase !== 'over'" class="muted">
        {{ t('typing-next-race') }}
      </p>
      <LastCall class="closing" :match />
      <RaceControls :match />
    </footer>
  </div>
</template>

<style scoped>
.table {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 1.6cqmin;
  min-height: 0;
  padding: 2cqmin 3cqmin;
}
header,
footer {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2) var(--space-3);
}
footer {
  flex-wrap: wrap;
  justify-content: center;
}
.variant {
  color: var(--accent-text);
  font-size: max(0.9rem, 2.8cqmin);
  font-weight: 600;
}
h2 {
  font-size: max(1rem, 4cqmin);
  overflow-wrap: anywhere;
}
.over header {
  justify-content: center;
  text-align: center;
}
.over h2 {
  font-size: max(1.4rem, 6.4cqmin);
}
.time {
  font-size: max(1.5rem, 9cqmin);
}
.closing {
  font-size: max(1rem, 3.6cqmin);
}
.field {
  --rows: var(--racers);
  --columns: 1;
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  container-type: size;
}
@container stage (min-width: 640px) {
  .crowded {
    --rows: var(--half);
    --columns: 2;
  }
}
/* A lane and its gap are about 3.5 em tall, and want 20 em of width. */
.field .all {
  flex: 1;
  grid-auto-flow: column;
  grid-template: repeat(var(--rows), auto) / repeat(var(--columns), minmax(0, 1fr));
  margin-block: auto;
  font-size: clamp(0.75rem, min(100cqh / var(--rows) / 3.55, 100cqw / var(--columns) / 22), 3.2rem);
}
.counting {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
}
.counting > * {
  display: grid;
  place-items: center;
  width: 1.5em;
  height: 1.5em;
  border: 3px solid;
  border-radius: 50%;
  background: var(--bg);
}
</style>
