<script setup lang="ts">
import AppButton from '../../../../ui/AppButton.vue'
import { confirm } from '../../../../ui/confirm'
import type { Play } from '../play'

const { play } = defineProps<{ play: Play }>()

async function guessEarly(): Promise<void> {
  const round = play.view.round.number
  const sure = await confirm({
    title: 'End the questions and guess?',
    body: 'Only a spy can. For anyone else, nothing happens.',
    action: 'Go to the guess',
  })
  if (sure) play.send({ type: 'guessEarly', round })
}
</script>

<template>
  <AppButton @click="guessEarly">Guess early</AppButton>
</template>
