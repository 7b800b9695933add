<script setup lang="ts">
import { Eye, Gavel, MapPin } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { SeatId } from '../../../../engine/player'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import { turnHolder } from '../../rules/state'
import type { Play, SpyfallMatch } from '../play'
import PlayerChoices from '../PlayerChoices.vue'
import TableRound from '../table/TableRound.vue'
import SharedTurn from './SharedTurn.vue'

const QUESTIONS = {
  card: 'Who wants their card?',
  vote: 'Who calls the vote?',
  guess: 'Who is the spy?',
} as const

const { play, seats, matchOf } = defineProps<{
  play: Play
  seats: readonly SeatId[]
  matchOf: (seat: SeatId | null) => SpyfallMatch | undefined
}>()
const emit = defineEmits<{ invite: [seat: SeatId] }>()
const { view } = play

const phase = computed(() => view.phase.is)
const asking = ref<keyof typeof QUESTIONS | null>(null)
watch(phase, () => (asking.value = null))

const turnMatch = computed(() => matchOf(view.turn && turnHolder(view.turn)))

function choose(seat: SeatId): void {
  const call = { type: 'callVote', round: view.round.number, votes: view.votes } as const
  if (asking.value === 'vote') matchOf(seat)?.send(call)
  else emit('invite', seat)
  asking.value = null
}
</script>

<template>
  <TableRound :play>
    <SharedTurn
      v-if="phase === 'questions' && turnMatch"
      :key="turnMatch.seat ?? ''"
      :match="turnMatch"
    />
    <!-- Asked wherever the spy sits, or the asking would tell. -->
    <p v-if="phase === 'guess'" class="call">If the spy plays on this device: take it now.</p>
    <template #actions>
      <template v-if="phase === 'questions'">
        <AppButton :icon="Eye" @click="asking = 'card'">My card</AppButton>
        <AppButton :icon="Gavel" @click="asking = 'vote'">Call a vote</AppButton>
      </template>
      <AppButton
        v-if="phase === 'guess'"
        variant="primary"
        :icon="MapPin"
        @click="asking = 'guess'"
      >
        I am the spy
      </AppButton>
      <AppSheet :open="asking !== null" title="On this device" @update:open="asking = null">
        <PlayerChoices v-if="asking" :play :legend="QUESTIONS[asking]" :seats large @tap="choose" />
      </AppSheet>
    </template>
  </TableRound>
</template>

<style scoped>
.call {
  margin: 0;
  font-weight: 600;
  text-align: center;
}
</style>
