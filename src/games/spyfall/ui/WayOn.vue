<script setup lang="ts">
import { t } from '../../../language/t'
import AppButton from '../../../ui/AppButton.vue'
import { confirm } from '../../../ui/confirm'
import type { Play } from './play'

/** The host's way past whatever one circle is waiting for. */
const { play } = defineProps<{ play: Play }>()
const { view } = play

async function closeGuess(): Promise<void> {
  const round = view.round.number
  const question = {
    title: t('spyfall-stop-title'),
    body: t('spyfall-stop-body'),
    action: t('spyfall-stop'),
  }
  if (await confirm(question)) play.send({ type: 'closeGuess', round })
}

function skipTurn(): void {
  if (view.turn) play.send({ type: 'skipTurn', turn: view.turn.number })
}
</script>

<template>
  <AppButton v-if="view.phase.is === 'questions'" size="small" @click="skipTurn">
    {{ t('spyfall-skip-turn') }}
  </AppButton>
  <AppButton
    v-else-if="view.phase.is === 'vote' && !view.options.showOfHands"
    size="small"
    @click="play.send({ type: 'closeVote', vote: view.votes })"
  >
    {{ t('spyfall-close-vote') }}
  </AppButton>
  <AppButton v-else-if="view.phase.is === 'guess'" size="small" @click="closeGuess">
    {{ t('spyfall-stop-waiting') }}
  </AppButton>
</template>
