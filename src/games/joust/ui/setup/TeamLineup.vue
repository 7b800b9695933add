<script setup lang="ts">
import { Shuffle } from '@lucide/vue'
import { computed } from 'vue'
import type { Player, SeatId } from '../../../../engine/player'
import { shuffled } from '../../../../engine/random'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import PlayerTag from '../../../../ui/PlayerTag.vue'
import { allInOneTeam, dealTeams, teamSizes, type Lineup } from '../../rules/teams'
import { teamLabel } from '../words'

const { players, count, placed } = defineProps<{
  players: readonly Player[]
  count: number
  placed: Lineup
  editable: boolean
}>()
const emit = defineEmits<{ change: [lineup: Lineup] }>()

const seats = computed(() => players.map(({ id }) => id))
const lineup = computed(() => dealTeams(seats.value, count, placed))
const warning = computed(() => {
  if (players.length < 2) return null
  if (allInOneTeam(seats.value, lineup.value)) return t('joust-refusal-one-team')
  const sizes = teamSizes(lineup.value, count)
  const [a = 0, b = 0, c = 0, d = 0] = sizes
  return new Set(sizes).size > 1 ? t('joust-uneven', { teams: count, a, b, c, d }) : null
})

function move(seat: SeatId, { target }: Event): void {
  if (target instanceof HTMLSelectElement) {
    emit('change', { ...lineup.value, [seat]: Number(target.value) })
  }
}

function shuffle(): void {
  emit('change', dealTeams(shuffled(Math.random, seats.value), count, {}))
}
</script>

<template>
  <div class="lineup">
    <ul :aria-label="t('joust-lineup')">
      <li v-for="player in players" :key="player.id">
        <PlayerTag :player size="small" />
        <select
          v-if="editable"
          :value="lineup[player.id]"
          :aria-label="t('joust-team-of', { name: player.name })"
          @change="move(player.id, $event)"
        >
          <option v-for="team in count" :key="team" :value="team - 1">
            {{ teamLabel(team - 1) }}
          </option>
        </select>
        <span v-else class="team">{{ teamLabel(lineup[player.id] ?? 0) }}</span>
      </li>
    </ul>
    <AppNotice v-if="warning" tone="warning">{{ warning }}</AppNotice>
    <AppButton v-if="editable && players.length > 1" size="small" :icon="Shuffle" @click="shuffle">
      {{ t('joust-shuffle-teams') }}
    </AppButton>
  </div>
</template>

<style scoped>
.lineup,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
}

select {
  flex: none;
  min-height: var(--target);
  padding-inline: var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: var(--well);
}

.team {
  flex: none;
}
</style>
