<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '../../../src/games/manifest'
import AppButton from '../../../src/ui/AppButton.vue'
import { formatClock, listNames } from '../../../src/ui/format'
import { useTicker } from '../../../src/ui/useTicker'
import WaitingLine from '../../../src/ui/WaitingLine.vue'
import type { Action, View } from '../rules/game'

const CLOCK_EVERY_MS = 200

const { match } = defineProps<{ match: Match<View, Action> }>()

const view = computed(() => match.view.value)
const name = (seat: string): string => match.player(seat).name
const clock = useTicker(() => {
  const { endsAt } = view.value
  return endsAt === null ? '' : formatClock(Math.max(0, endsAt - match.now()))
}, CLOCK_EVERY_MS)
</script>

<template>
  <div v-if="view.result" class="stack">
    <h2>{{ view.result.winner ? `${name(view.result.winner)} wins` : 'Nobody wins' }}</h2>
    <ul>
      <li v-for="(pick, seat) in view.result.picks" :key="seat">{{ name(seat) }}: {{ pick }}</li>
    </ul>
    <AppButton v-if="match.isHost" variant="primary" @click="match.host.again()"
      >Play again</AppButton
    >
  </div>
  <div v-else class="stack">
    <h2 v-if="clock" class="tabular" data-testid="clock">{{ clock }}</h2>
    <WaitingLine>Waiting for {{ listNames(view.waitingFor.map(name)) }}</WaitingLine>
    <AppButton v-if="match.isHost" @click="match.send({ type: 'reveal' })">Reveal now</AppButton>
  </div>
</template>
