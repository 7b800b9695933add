<script setup lang="ts">
import { t } from '../../language/t'
import AppSentence from '../../ui/AppSentence.vue'
import CountUp from '../../ui/CountUp.vue'
import { ordinal } from '../../ui/format'
import PlayerToken from '../../ui/PlayerToken.vue'
import type { Step } from './honours'
import { CROWN, PLINTHS, stepWidth } from './ornaments'

/** `revealed` is the best place that has been shown so far. */
defineProps<{ steps: readonly Step[]; revealed: number }>()

/** More than this on a step stand in rows, with their counters beside them. */
const MAX_IN_FULL = 2
</script>

<template>
  <ol class="podium" :aria-label="t('finale-podium')">
    <li
      v-for="{ place, points, standings } in steps"
      :key="place"
      data-testid="podium"
      :class="[
        `place-${place}`,
        { shown: place >= revealed, many: standings.length > MAX_IN_FULL },
      ]"
      :style="{
        '--share': stepWidth(standings.length, place),
        '--colour': `var(${PLINTHS[place]?.colour})`,
        '--height': `${PLINTHS[place]?.ems}em`,
      }"
    >
      <div class="people">
        <svg v-if="place === 1" class="crown" viewBox="0 0 24 16" aria-hidden="true">
          <path :d="CROWN" />
        </svg>
        <div class="names">
          <p v-for="({ name, number }, index) in standings" :key="index">
            <PlayerToken class="token" :number="number" />
            <bdi class="display">{{ name }}</bdi>
          </p>
        </div>
      </div>
      <div class="plinth">
        <strong class="display">{{ ordinal(place) }}</strong>
        <span>
          <AppSentence message="evening-points" :parts="{ count: points }">
            <template #count><CountUp :value="points" :held="place < revealed" /></template>
          </AppSentence>
        </span>
      </div>
    </li>
  </ol>
</template>

<style scoped>
.podium {
  display: flex;
  align-items: flex-end;
  justify-content: center;
  gap: 0.25em;
  padding: 0 0.4em;
  border-bottom: 0.3em solid var(--brass-edge);
  list-style: none;
}

li {
  flex: var(--share) 1 0;
  min-width: 0;
  max-width: calc(var(--share) * max(12em, 34vw));
  overflow: hidden;
  text-align: center;
}

.place-2 {
  order: -1;
}

.people {
  padding: 0 0.15em 0.2em;
  opacity: 0;
  translate: 0 1em;
}

.crown {
  display: block;
  width: 2.4em;
  margin: 0 auto 0.15em;
  overflow: visible;
  fill: var(--brass-face);
  stroke: var(--brass-edge);
  stroke-width: 0.8;
  stroke-linejoin: round;
}

.names {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  justify-content: center;
  gap: 0.3em 0.9em;
}

p {
  display: flex;
  flex-direction: column-reverse;
  align-items: center;
  gap: 0.15em;
  max-width: 100%;
}

bdi {
  display: block;
  min-width: 0;
  max-width: 100%;
  font-size: 1.35em;
}

/* On a phone a long name would otherwise be broken. */
@media (max-width: 26rem) {
  bdi {
    font-size: 1.08em;
  }
}

.token {
  font-size: 0.65em;
}

.place-1:not(.many) p {
  font-size: 1.25em;
}

.many p {
  flex-direction: row;
  text-align: start;
}

.many bdi {
  font-size: 1em;
}

.plinth {
  display: grid;
  align-content: center;
  min-height: var(--height);
  border-radius: 0.35em 0.35em 0 0;
  background: var(--colour);
  /* The lit edge of a painted block, and its shadow. */
  box-shadow:
    inset 0 0.28em 0 #ffffff66,
    inset 0 0 0 1px #00000026;
  color: var(--on-brass-face);
  font-weight: 600;
  line-height: 1.15;
  overflow-wrap: normal;
  translate: 0 100%;
}

strong {
  font-size: calc(0.42 * var(--height));
  font-weight: 750;
  line-height: 1;
}

.people,
.plinth {
  transition:
    translate var(--motion-long) var(--ease),
    opacity var(--motion-long);
}

.shown :is(.people, .plinth) {
  opacity: 1;
  translate: none;
}
</style>
