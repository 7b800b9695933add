<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import CountUp from '../../../../ui/CountUp.vue'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import type { Result } from '../../rules/shapes'
import { roleName } from '../packs/names'
import { circleAt, circlesOf, ROOMY_PLAYERS, type Play } from '../play'

/** An upright table screen sets a longer list in two columns. */
const MAX_IN_ONE_COLUMN = 6

const { play } = defineProps<{ play: Play }>()
const { view } = play

function resultOf(seat: string): Result | undefined {
  const { phase } = circlesOf(view)[circleAt(view, seat)] ?? {}
  return phase?.is === 'result' ? phase : undefined
}

function roleOf(seat: string): string {
  const card = resultOf(seat)?.cards[seat]
  if (!card) return t(circleAt(view, seat) < 0 ? 'spyfall-sat-out' : 'spyfall-still-playing')
  if (card.spy) return t('spyfall-was-spy')
  const place = view.places[card.place]
  return place && card.role !== null ? roleName(place, card.role) : t('spyfall-was-not-spy')
}

// Those who scored earlier but are not in this round keep their row until they leave the room.
const rows = computed(() => {
  const earlier = Object.keys(view.scores).filter(
    (seat) => play.match.player(seat).presence !== 'gone',
  )
  return [...new Set([...circlesOf(view).flatMap(({ round }) => round.dealt), ...earlier])]
    .map((seat) => ({
      player: play.match.player(seat),
      role: roleOf(seat),
      spy: resultOf(seat)?.cards[seat]?.spy === true,
      bonus: view.options.keepScore && resultOf(seat)?.accusers.includes(seat),
      won: resultOf(seat)?.points[seat] ?? 0,
      score: view.scores[seat] ?? 0,
    }))
    .sort((a, b) => b.score - a.score)
})
const best = computed(() => Math.max(1, rows.value[0]?.score ?? 0))
</script>

<template>
  <!-- It takes the focus, so that a keyboard can scroll a long list. -->
  <ol
    tabindex="0"
    :class="{
      many: rows.length > MAX_IN_ONE_COLUMN,
      crowd: rows.length > ROOMY_PLAYERS,
      unscored: !view.options.keepScore,
    }"
    :aria-label="t(view.options.keepScore ? 'spyfall-roles-scores' : 'spyfall-played-roles')"
    :style="{ '--rows': rows.length, '--half': Math.ceil(rows.length / 2) }"
  >
    <li
      v-for="{ player, role, spy, bonus, won, score } in rows"
      :key="player.id"
      data-testid="standing"
    >
      <PlayerToken :number="player.number" />
      <span class="who">
        <b data-testid="player"
          ><bdi>{{ player.name }}</bdi></b
        >
        <span :class="spy ? 'spy' : 'muted'" data-testid="played-as"
          ><bdi>{{ role }}</bdi></span
        >
        <span v-if="bonus" class="muted bonus" data-testid="bonus">{{ t('spyfall-bonus') }}</span>
      </span>
      <template v-if="view.options.keepScore">
        <span class="won tabular" dir="ltr">{{ won > 0 ? `+${won}` : '' }}</span>
        <CountUp class="score display" data-testid="score" :value="score" />
        <span class="bar" :style="{ '--from': (score - won) / best, '--to': score / best }" />
      </template>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  align-content: center;
  gap: 0.3em;
  margin: 0;
  padding: 0;
}
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto auto;
  align-items: center;
  gap: 0 0.6em;
  padding: 0.3em 0.7em 0;
  overflow: hidden;
  border-radius: var(--radius-m);
  background: var(--surface);
  line-height: 1.15;
}
.who {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.6em;
  overflow-wrap: anywhere;
}
.who span {
  font-size: 0.85em;
}
.spy {
  color: var(--accent-text);
  font-weight: 700;
}
.won {
  color: var(--good);
  font-weight: 700;
}
.score {
  min-width: 1.3em;
  font-family: var(--font-display);
  font-weight: 700;
  font-size: 1.3em;
  text-align: end;
}
.unscored li {
  padding-bottom: 0.3em;
}
.bar {
  grid-column: 1 / -1;
  height: 0.25em;
  margin: 0.2em -0.7em 0;
  background: var(--brass);
  transform-origin: calc(50% - 50% * var(--flow));
  scale: var(--to) 1;
}
@media (prefers-reduced-motion: no-preference) {
  .bar {
    animation: grow 700ms ease-out;
  }
}
@keyframes grow {
  from {
    scale: var(--from) 1;
  }
}
@container stage (width >= 640px) {
  ol {
    font-size: max(0.75rem, min(1.25em, 14.5cqh / var(--rows)));
  }
  .who {
    display: grid;
    line-height: 1.1;
    white-space: nowrap;
  }
  /* The votes are listed beside the scores too. */
  .crowd .bonus {
    display: none;
  }
  .who > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
}
@container stage (width >= 640px) and (orientation: portrait) {
  .many {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    font-size: max(0.75rem, min(2.2cqw, 26cqh / var(--rows)));
  }
}
@container stage (width >= 640px) and (orientation: landscape) {
  ol {
    font-size: max(0.75rem, min(2.1cqw, 3.75cqh, 24cqh / var(--rows)));
  }
  .crowd {
    grid-auto-flow: column;
    grid-template: repeat(var(--half), auto) / repeat(2, minmax(0, 1fr));
    font-size: max(0.75rem, min(1.6cqw, 22cqh / var(--half)));
  }
}
</style>
