<script setup lang="ts">
import { Eye, Gavel, MapPin } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { SeatId } from '../../../../engine/player'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import SendCards from '../codes/SendCards.vue'
import type { Play, SpyfallMatch } from '../play'
import PlayerChoices from '../PlayerChoices.vue'

/** What the players of one circle can do on a device that they share. */
const { play, seats, matchOf } = defineProps<{
  play: Play
  seats: readonly SeatId[]
  matchOf: (seat: SeatId | null) => SpyfallMatch | undefined
}>()
const emit = defineEmits<{ invite: [seat: SeatId] }>()
const { view } = play

const phase = computed(() => view.phase.is)
const here = computed(() => seats.filter((seat) => view.round.players.includes(seat)))
const asking = ref<'card' | 'vote' | 'guess' | null>(null)
watch(phase, () => (asking.value = null))

function callVote(): void {
  if (view.options.showOfHands && play.match.steers)
    play.send({ type: 'openVote', votes: view.votes })
  else asking.value = 'vote'
}

function choose(seat: SeatId): void {
  const call = { type: 'callVote', round: view.round.number, votes: view.votes } as const
  if (asking.value === 'vote') matchOf(seat)?.send(call)
  else emit('invite', seat)
  asking.value = null
}
</script>

<template>
  <template v-if="here.length > 0">
    <AppButton
      v-if="phase === 'questions' || phase === 'reveal'"
      :icon="Eye"
      @click="asking = 'card'"
      >{{ t('spyfall-my-card') }}</AppButton
    >
    <SendCards v-if="view.deck && view.circle === 0" :play />
    <AppButton v-if="phase === 'questions'" :icon="Gavel" @click="callVote">{{
      t('spyfall-call-vote')
    }}</AppButton>
    <AppButton v-if="phase === 'guess'" variant="primary" :icon="MapPin" @click="asking = 'guess'">
      {{ t('spyfall-i-am-spy') }}
    </AppButton>
    <AppSheet
      :open="asking !== null"
      :title="t('spyfall-on-this-device')"
      @update:open="asking = null"
    >
      <PlayerChoices
        v-if="asking"
        :play
        :legend="t(`spyfall-who-${asking}`)"
        :seats="here"
        large
        @tap="choose"
      />
    </AppSheet>
  </template>
</template>
