<script setup lang="ts">
import { computed } from 'vue'
import { isolate, t } from '../../../../language/t'
import ScoreBoard from '../../../kit/ui/ScoreBoard.vue'
import type { Score } from '../../../kit/ui/scores'
import type { Scoreboard, ScoreRow } from '../../rules/shapes'
import { namesIn, type JoustMatch } from '../match'
import { LOOKS } from '../modes/list'
import { roleName } from '../roleWords'
import { partName } from '../sides'
import { teamFigure, teamLabel } from '../words'

/** `final` is the end of the match, where the deaths of every round count. */
const { match, board, final } = defineProps<{
  match: JoustMatch
  board: Scoreboard
  fills?: boolean
  final?: boolean
}>()

const inAll = computed(() => final && board.round > 1)
const isLevel = computed(
  () => board.teams.length > 1 && board.teams[0]?.points === board.teams[1]?.points,
)
const memberScores = computed(() =>
  board.teams.map(({ team, memberPoints }) => teamFigure(team, memberPoints)).join(', '),
)

const look = computed(() => board.mode && LOOKS[board.mode])
const results = computed(() =>
  board.rows.flatMap(({ seat, round }) => (round ? { seat, ...round } : [])),
)
const verdict = computed(() => look.value?.verdict?.(results.value, namesIn(match)))

function scoreOf({ seat, team: lasting, round, totalPoints, totalDeaths }: ScoreRow): Score {
  const role = round?.role && roleName(round.role)
  const bonus = round?.rolePoints ? ` ${isolate(`+${round.rolePoints}`)}` : ''
  const team = lasting ?? round?.team ?? null
  const notes = [
    team !== null && teamLabel(team),
    role && role + bonus,
    round?.part && partName(round.part),
    round && look.value?.tally?.({ seat, ...round }, results.value),
  ]
  return {
    seat,
    note: notes.filter(Boolean).join(' · '),
    figures: [inAll.value ? totalDeaths : (round?.deaths ?? null)],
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
    :figures="[t(inAll ? 'joust-all-deaths' : 'joust-deaths')]"
    :won-label="inAll ? t('joust-round', { round: board.round }) : undefined"
    :label="t('joust-scores-after', { round: board.round })"
    :fills
  >
    <p v-if="verdict" class="verdict display" data-testid="round-verdict">{{ verdict }}</p>
    <ul v-if="board.teams.length > 0" class="teams display" :aria-label="t('joust-teams')">
      <li v-for="{ team, points } in board.teams" :key="team" data-testid="team-score">
        {{ teamLabel(team) }} <strong>{{ points }}</strong>
      </li>
    </ul>
    <p v-if="board.teams.length > 0" class="why muted">
      {{ t('joust-team-points') }}
      <template v-if="isLevel">{{ t('joust-teams-level', { scores: memberScores }) }}</template>
    </p>
  </ScoreBoard>
</template>

<style scoped>
.verdict {
  color: var(--accent-text);
  font-size: 1.25em;
  line-height: 1.15;
  overflow-wrap: anywhere;
  text-align: center;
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
.why {
  font-size: var(--text-s);
  text-align: center;
}
</style>
