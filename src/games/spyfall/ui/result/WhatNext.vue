<script setup lang="ts">
import { computed } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import WaitingLine from '../../../../ui/WaitingLine.vue'
import { PLAYERS } from '../../rules/limits'
import type { Play } from '../play'

const { play } = defineProps<{ play: Play }>()
const { match } = play

const tooFew = computed(() => {
  const willing = match.players.value.filter((each) => each.presence !== 'gone' && !each.sittingOut)
  return willing.length < PLAYERS.min
})

async function playAgain(): Promise<void> {
  const round = play.view.round.number
  const without = await match.host.askWhoPlays()
  if (without) play.send({ type: 'nextRound', round, without })
}
</script>

<template>
  <div class="next button-row">
    <template v-if="match.isHost">
      <AppButton @click="match.host.end()">Change game</AppButton>
      <AppButton
        variant="primary"
        :why="tooFew ? `A round needs ${PLAYERS.min} players` : undefined"
        @click="playAgain"
      >
        Play another round
      </AppButton>
    </template>
    <WaitingLine v-else>Waiting for the host to deal again</WaitingLine>
  </div>
</template>

<style scoped src="../buttonRow.css"></style>
<style scoped>
.next {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  justify-content: center;
  gap: var(--space-2);
}
</style>
