<script setup lang="ts">
import { computed } from 'vue'
import { isolate, t } from '../../../language/t'
import { playerColour } from '../../../ui/playerColour'
import PlayerToken from '../../../ui/PlayerToken.vue'
import type { Match } from '../../manifest'
import type { Score } from './scores'

const { match, row, best } = defineProps<{ match: Match; row: Score; best: number }>()

const player = computed(() => match.player(row.seat))
const note = computed(() =>
  [row.note, player.value.presence === 'gone' && t('kit-left')]
    .flatMap((label) => (label ? isolate(label) : []))
    .join(' · '),
)
const bar = computed(() => ({
  '--colour': playerColour(player.value.number),
  '--share': best > 0 ? row.total / best : 0,
}))
</script>

<template>
  <tr class="score-line" :class="{ mine: row.seat === match.seat }" data-testid="score-row">
    <th scope="row" :style="bar">
      <div class="who">
        <PlayerToken :number="player.number" size="small" />
        <div class="words">
          <bdi>{{ player.name }}</bdi>
          <small v-if="note" class="muted">{{ note }}</small>
        </div>
      </div>
    </th>
    <td v-for="(figure, column) in row.figures" :key="column">{{ figure ?? '–' }}</td>
    <td dir="ltr">{{ row.won === null ? '–' : `+${row.won}` }}</td>
    <td class="total" dir="ltr">{{ row.total }}</td>
  </tr>
</template>

<style scoped>
.score-line {
  height: 2.45em;
  border-top: 1px solid var(--line);
}

.mine {
  background: var(--surface-raised);
}

th {
  position: relative;
  padding: 0.1em 0.3em 0.25em;
  line-height: 1;
  text-align: start;
}

th::after {
  content: '';
  position: absolute;
  inset: auto 0 0;
  height: 0.18em;
  background: var(--colour);
  transform: scaleX(var(--share));
  transform-origin: calc(50% - 50% * var(--flow));
  animation: grow 900ms var(--ease);
}

.who {
  display: flex;
  align-items: center;
  gap: 0.45em;
}

.words {
  min-width: 0;
  overflow-wrap: anywhere;
}

small {
  display: block;
  margin-top: 0.15em;
  font-size: 0.72em;
  font-weight: 500;
}

td {
  padding: 0;
  line-height: 1;
  text-align: center;
}

.total {
  color: var(--accent-text);
  font-size: 1.25em;
  font-weight: 700;
}

@keyframes grow {
  from {
    transform: scaleX(0.01);
  }
}
</style>
