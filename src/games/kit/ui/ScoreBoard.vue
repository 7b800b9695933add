<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../language/t'
import type { Match } from '../../manifest'
import ScoreLine from './ScoreLine.vue'
import type { Score } from './scores'
import { useGradually } from './gradually'

/** A table screen sets a longer list in two halves. */
const MAX_IN_ONE_COLUMN = 7

/** The slot goes above the players' scores. */
const { rows, fills, label } = defineProps<{
  match: Match
  /** Shown with the highest total first. */
  rows: readonly Score[]
  /** The headings of the game's own columns, which come before the points. */
  figures?: readonly string[]
  label?: string
  /** The heading of the latest round's points. */
  wonLabel?: string
  /** Sizes itself to the space that is left, for a table. */
  fills?: boolean
}>()

const name = computed(() => label ?? t('kit-scores'))
const sorted = computed(() => [...rows].sort((a, b) => b.total - a.total))
const shown = useGradually(() => sorted.value)
const columns = computed(() => (fills && rows.length > MAX_IN_ONE_COLUMN ? 2 : 1))
const perColumn = computed(() => Math.ceil(rows.length / columns.value))
const best = computed(() => sorted.value[0]?.total ?? 0)
const shape = computed(() => ({
  '--columns': columns.value,
  '--rows': rows.length,
  '--per-column': perColumn.value,
}))
</script>

<template>
  <!-- It takes the focus, so that a keyboard can scroll a long list. -->
  <div
    class="score-board"
    :class="{ fills }"
    :style="shape"
    role="group"
    :aria-label="t('kit-scoreboard')"
    tabindex="0"
    data-testid="scoreboard"
  >
    <slot />
    <div class="space">
      <div class="tables tabular">
        <table
          v-for="column in columns"
          :key="column"
          :aria-label="column > 1 ? t('kit-continued', { label: name }) : name"
        >
          <thead>
            <tr class="muted">
              <th scope="col">
                <span>{{ t('kit-player') }}</span>
              </th>
              <th v-for="(figure, index) in figures" :key="index" scope="col">
                <span>{{ figure }}</span>
              </th>
              <th scope="col">
                <span>{{ wonLabel ?? t('kit-points') }}</span>
              </th>
              <th scope="col">
                <span>{{ t('kit-total') }}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <ScoreLine
              v-for="row in shown.slice((column - 1) * perColumn, column * perColumn)"
              :key="row.seat"
              :match
              :row
              :best
            />
          </tbody>
        </table>
      </div>
    </div>
  </div>
</template>

<style scoped>
.score-board {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
}

@container stage (max-width: 22rem) {
  .score-board {
    font-size: var(--text-s);
  }
}

.tables {
  display: grid;
  align-items: start;
  gap: 0 1.5em;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

thead th {
  width: 3em;
  height: 1.4em;
  padding: 0;
  line-height: 1;
}

thead th:first-child {
  width: auto;
  padding-inline: 0.3em;
  text-align: start;
}

thead span {
  font-size: 0.7em;
  font-weight: 500;
  overflow-wrap: anywhere;
}

/* On a spectator's phone the list keeps its size and scrolls instead. */
@container stage (min-width: 34rem) and (min-height: 28rem) {
  .fills,
  .fills .space {
    flex: 1;
    min-height: 0;
  }

  .fills .space {
    position: relative;
    container: scores / size;
  }

  .fills .tables {
    position: absolute;
    inset: 0;
    grid-template-columns: repeat(var(--columns), minmax(0, 30em));
    place-content: center;
    font-size: min(100cqh / (var(--per-column) * 2.55 + 1.6), 100cqw / (var(--columns) * 25), 4rem);
  }

  @container scores (aspect-ratio < 1) {
    .fills .tables {
      grid-template-columns: minmax(0, 32em);
      font-size: min(100cqh / (var(--rows) * 2.55 + 3.2), 100cqw / 22);
    }
  }
}
</style>
