<script setup lang="ts">
import AppButton from '../../../ui/AppButton.vue'
import { confirm } from '../../../ui/confirm'
import type { Play } from './play'

/** The host's way past whatever one circle is waiting for. */
const { play } = defineProps<{ play: Play }>()
const { view } = play

async function closeGuess(): Promise<void> {
  const round = view.round.number
  const body = 'A spy with no guess loses.'
  if (await confirm({ title: 'Stop waiting for the guess?', body, action: 'Stop' }))
    play.send({ type: 'closeGuess', round })
}

function skipTurn(): void {
  if (view.turn) play.send({ type: 'skipTurn', turn: view.turn.number })
}
</script>

<template>
  <AppButton v-if="view.phase.is === 'questions'" size="small" @click="skipTurn">
    Skip turn
  </AppButton>
  <AppButton
    v-else-if="view.phase.is === 'vote' && !view.options.showOfHands"
    size="small"
    @click="play.send({ type: 'closeVote', vote: view.votes })"
  >
    Close vote
  </AppButton>
  <AppButton v-else-if="view.phase.is === 'guess'" size="small" @click="closeGuess">
    Stop waiting
  </AppButton>
</template>
