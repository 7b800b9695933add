<script setup lang="ts">
import { watch } from 'vue'
import { playTones } from '../../../../device/sound'
import { t } from '../../../../language/t'
import type { JoustMatch } from '../match'
import { SUIT_PATHS } from '../heraldry'
import { teamColour } from '../sides'
import { EFFECTS } from '../sound/effects'
import { teamName } from '../words'

const { match, holder } = defineProps<{
  match: JoustMatch
  teams: readonly number[]
  holder: number | null
}>()

/** Sent now or never: a tap that was held through a bad link would take the base from whoever came since. */
function take(team: number): void {
  match.stream({ type: 'take', round: match.view.value.round, team })
}

watch(
  () => holder,
  () => match.announces.value || playTones(EFFECTS.flag),
)
</script>

<template>
  <div
    class="patches"
    :class="{ many: teams.length > 2 }"
    role="group"
    :aria-label="t('joust-patches')"
  >
    <!-- A passing hand slides, and so makes no click. A keyboard makes nothing else. -->
    <button
      v-for="team in teams"
      :key="team"
      type="button"
      :style="{ '--colour': teamColour(team) }"
      :aria-pressed="team === holder"
      data-repeats
      @pointerdown="take(team)"
      @click="$event.detail === 0 && take(team)"
    >
      <svg viewBox="0 0 100 100" aria-hidden="true"><path :d="SUIT_PATHS[team]" /></svg>
      {{ teamName(team) }}
      <small aria-hidden="true">{{
        t(team === holder ? 'joust-patch-held' : 'joust-patch-take')
      }}</small>
    </button>
  </div>
</template>

<style scoped>
.patches {
  display: flex;
  flex-wrap: wrap;
  gap: 1.6cqmin;
}

button {
  display: flex;
  flex: 1 1 40%;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 0;
  padding: 0.2em;
  border: 1.2cqmin solid var(--colour);
  border-radius: 3cqmin;
  background: var(--ink);
  color: var(--colour);
  font: 700 max(var(--text-xl), 7cqmin) / 1.1 var(--font-display);
  cursor: pointer;
  touch-action: none;
}

.many button {
  font-size: max(var(--text-l), 4.4cqmin);
}

[aria-pressed='true'] {
  background: var(--colour);
  color: var(--on-player);
}

svg {
  flex: 1 1 0;
  width: 4em;
  min-height: 0;
  max-height: 4em;
  fill: currentColor;
}

small {
  font: 600 max(var(--text-xs), 0.5em) var(--font-body);
}

@container stage (aspect-ratio < 0.8) {
  button {
    flex-basis: 100%;
  }
}
</style>
