<script setup lang="ts">
import { computed } from 'vue'
import type { Bout } from '../../rules/modes/bouts'
import type { Bracket } from '../../rules/modes/tournament'
import type { Card, PlayView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import BoutBox from './BoutBox.vue'
import { leadsTo, linesPath, pairColour, stageName, stagesAfter } from './bracket'

const { view, scene } = defineProps<{ match: JoustMatch; view: PlayView; scene: Bracket }>()

/** Those that are not drawn yet have only their number of bouts. */
const stages = computed(() => {
  const counts = [...scene.map(({ length }) => length), ...stagesAfter(scene.at(-1)?.length ?? 1)]
  return counts.map((count, at) => {
    const [bouts, next, nextCount] = [scene[at], scene[at + 1], counts[at + 1]]
    const places =
      bouts && next
        ? leadsTo(bouts, next)
        : Array.from({ length: count }, (_, one) => Math.floor(one / 2))
    return {
      count,
      bouts,
      isOn: at === scene.length - 1,
      lines: nextCount && linesPath(places, nextCount),
    }
  })
})
const rows = computed(() => ({
  '--first-rows': scene[0]?.length,
  '--rows': scene.at(-1)?.length,
}))

function cardsOf({ seats, judged }: Bout): (Card | undefined)[] {
  return judged ? [] : seats.map((seat) => view.cards.find((card) => card.seat === seat))
}
</script>

<template>
  <div class="bracket" :style="rows" data-testid="bracket">
    <div class="stages">
      <template v-for="({ count, bouts, isOn, lines }, stage) in stages" :key="stage">
        <ol
          v-if="bouts"
          :class="{ current: isOn, few: count <= 4 }"
          :aria-label="stageName(count, stage + 1)"
        >
          <li v-for="(bout, pair) in bouts" :key="pair">
            <BoutBox
              :match
              :bout
              :colour="bout.judged ? null : pairColour(pair)"
              :cards="cardsOf(bout)"
              :named="isOn"
            />
          </li>
        </ol>
        <ol v-else aria-hidden="true">
          <li v-for="bout in count" :key="bout"><div class="empty" /></li>
        </ol>
        <svg v-if="lines" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path :d="lines" />
        </svg>
      </template>
    </div>
  </div>
</template>

<style scoped>
.bracket {
  position: relative;
  flex: 1 1 12rem;
  min-height: 12rem;
  container-type: size;
}

.stages {
  --size: min(100cqh / (var(--first-rows) * 2.3), 2.9cqw);
  position: absolute;
  inset: 0;
  display: flex;
  font-size: var(--size);
}

ol {
  display: grid;
  flex: none;
  grid-auto-rows: minmax(0, 1fr);
  padding: 0;
  list-style: none;
}

.current {
  flex: 1;
  min-width: 0;
  font-size: min(100cqh / (var(--rows) * 2.4), 3.4cqw);
}

/* With room to spare, the two of a bout go one above the other, and larger. */
.current.few {
  --fighter-width: 100%;
  font-size: min(100cqh / (var(--rows) * 4.6), 6cqw);
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
}

svg {
  flex: none;
  width: 3.2cqw;
  height: 100%;
  transform: scaleX(var(--flow));
}

path {
  fill: none;
  stroke: var(--line-strong);
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

.empty {
  width: 5cqw;
  height: 1.6em;
  border: 2px dashed var(--line-strong);
  border-radius: 0.45em;
}

/* A narrow screen has room for the present stage alone. */
@container (max-width: 30rem) {
  ol:not(.current),
  svg {
    display: none;
  }

  .current {
    font-size: min(100cqh / (var(--rows) * 2.4), 6cqw);
  }
}
</style>
