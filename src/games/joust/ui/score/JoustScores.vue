<script setup lang="ts">
import { computed } from 'vue'
import ScoreBoard from '../../../kit/ui/ScoreBoard.vue'
import type { Score } from '../../../kit/ui/scores'
import type { Scoreboard, ScoreRow } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { ROLE_WORDS } from '../roleWords'
import { teamLabel } from '../words'

const { board } = defineProps<{ match: JoustMatch; board: Scoreboard; fills?: boolean }>()

function scoreOf({ seat, team, round, totalPoints }: ScoreRow): Score {
  const role = round?.role && ROLE_WORDS[round.role].name
  const bonus = round?.rolePoints ? ` +${round.rolePoints}` : ''
  return {
    seat,
    note: [team !== null && teamLabel(team), role && role + bonus].filter(Boolean).join(' · '),
    figures: [round?.deaths ?? null],
    won: round?.points ?? null,
    total: totalPoints,
  }
}

const rows = computed(() => board.rows.map(scoreOf))
</script>

<template>
  <ScoreBoard
    :match
    :rows
    :figures="['Deaths']"
    :label="`Scores after round ${board.round}`"
    :fills
  >
    <ul v-if="board.teams.length > 0" class="teams display" aria-label="Teams">
      <li v-for="{ team, points } in board.teams" :key="team" data-testid="team-score">
        {{ teamLabel(team) }} <strong>{{ points }}</strong>
      </li>
    </ul>
  </ScoreBoard>
</template>

<style scoped>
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
</style>
