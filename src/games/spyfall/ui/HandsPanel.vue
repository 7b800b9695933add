<script setup lang="ts">
import { onScopeDispose, ref } from 'vue'
import type { SeatId } from '../../../engine/player'
import { t } from '../../../language/t'
import AppButton from '../../../ui/AppButton.vue'
import { steerer } from '../../../ui/format'
import WaitingLine from '../../../ui/WaitingLine.vue'
import type { Play } from './play'
import PlayerChoices from './PlayerChoices.vue'

/** One tap decides, and the vote can open under a finger that was aiming at something else. */
const SETTLE_MS = 700

const { play } = defineProps<{ play: Play; small?: boolean }>()

const settling = ref(true)
const timer = setTimeout(() => (settling.value = false), SETTLE_MS)
onScopeDispose(() => clearTimeout(timer))

function close(accused?: SeatId): void {
  play.send({ type: 'closeVote', vote: play.view.votes, accused })
}
</script>

<template>
  <div v-if="play.match.steers" class="hands" :inert="settling || undefined">
    <PlayerChoices
      :play
      :legend="t('spyfall-who-majority')"
      :seats="play.view.round.players"
      :large="!small"
      @tap="close"
    />
    <AppButton block @click="close()">{{ t('spyfall-nobody') }}</AppButton>
  </div>
  <WaitingLine v-else class="centred">
    {{ t('spyfall-waiting-hands', steerer(play.match.steeredBy)) }}
  </WaitingLine>
</template>

<style scoped>
.hands {
  display: grid;
  gap: var(--space-2);
  margin-block: auto;
}
</style>
