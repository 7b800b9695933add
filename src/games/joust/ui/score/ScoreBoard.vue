<script setup lang="ts">
import { computed } from 'vue'
import type { Scoreboard } from '../../rules/viewTypes'
import type { JoustMatch } from '../match'
import { useGradually } from '../useGradually'
import { teamLabel } from '../words'
import ScoreLine from './ScoreLine.vue'

/** A table screen sets a longer list in two halves. */
const MOST_IN_ONE_COLUMN = 7

const { board, fills } = defineProps<{
  match: JoustMatch
  board: Scoreboard
  /** Sizes itself to the space that is left, for a table. */
  fills?: boolean
}>()

const shown = useGradually(() => board.rows)
const columns = computed(() => (fills && board.rows.length > MOST_IN_ONE_COLUMN ? 2 : 1))
const perColumn = computed(() => Math.ceil(board.rows.length / columns.value))
const best = computed(() => board.rows[0]?.totalPoints ?? 0)
const shape = computed(() => ({
  '--columns': columns.value,
  '--rows': board.rows.length,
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
    aria-label="Scoreboard"
    tabindex="0"
    data-testid="scoreboard"
  >
    <ul v-if="board.teams.length > 0" class="teams display" aria-label="Teams">
      <li v-for="{ team, points } in board.teams" :key="team" data-testid="team-score">
        {{ teamLabel(team) }} <strong>{{ points }}</strong>
      </li>
    </ul>
    <div class="space">
      <div class="tables tabular">
        <table
          v-for="column in columns"
          :key="column"
          :aria-label="`Scores after round ${board.round}${column > 1 ? ', continued' : ''}`"
        >
          <thead>
            <tr class="muted">
              <th scope="col"><span>Player</span></th>
              <th scope="col"><span>Deaths</span></th>
              <th scope="col"><span>Points</span></th>
              <th scope="col"><span>Total</span></th>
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

.teams {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.4em;
  padding: 0;
  font-size: 1.1em;
  list-style: none;
}

.teams li {
  padding: 0.25em 0.7em;
  border: 1px solid var(--line);
  border-radius: 1em;
  background: var(--surface);
}

.teams strong {
  margin-inline-start: 0.3em;
  color: var(--accent-text);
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
