<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed } from 'vue'
import AppButton from '../../../ui/AppButton.vue'
import { confirm } from '../../../ui/confirm'
import IconButton from '../../../ui/IconButton.vue'
import GoOnButton from '../../kit/ui/GoOnButton.vue'
import type { Action } from '../rules/actions'
import { EXTRA_SECONDS } from '../rules/limits'
import type { Play } from './play'
import { extraTime } from './words'

const { play } = defineProps<{ play: Play }>()
const { view } = play
const phase = computed(() => view.phase.is)

/** The action names the round in which the question was put, however long the answer takes. */
async function sendIfSure(action: Action, question: Parameters<typeof confirm>[0]): Promise<void> {
  if (await confirm(question)) play.send(action)
}

function closeGuess(): Promise<void> {
  return sendIfSure(
    { type: 'closeGuess', round: view.round.number },
    { title: 'Stop waiting for the guess?', body: 'A spy with no guess loses.', action: 'Stop' },
  )
}

function endRound(): Promise<void> {
  const body = 'The cards are shown, and nobody scores.'
  return sendIfSure(
    { type: 'endRound', round: view.round.number },
    { title: 'End this round?', body, action: 'End round', danger: true },
  )
}

function skipTurn(): void {
  if (view.turn) play.send({ type: 'skipTurn', turn: view.turn.number })
}
</script>

<template>
  <div v-if="play.match.steers" class="steering-bar" role="group" aria-label="Host’s controls">
    <GoOnButton
      v-if="phase === 'reveal'"
      :match="play.match"
      size="small"
      @click="play.send({ type: 'begin' })"
    >
      Begin without waiting
    </GoOnButton>
    <AppButton v-else-if="phase === 'questions'" size="small" @click="skipTurn">
      Skip turn
    </AppButton>
    <AppButton
      v-else-if="phase === 'vote'"
      size="small"
      @click="play.send({ type: 'closeVote', vote: view.votes })"
    >
      Close vote
    </AppButton>
    <AppButton v-else size="small" @click="closeGuess">Stop waiting</AppButton>
    <template v-if="view.options.addTime && (phase === 'questions' || phase === 'vote')">
      <AppButton
        v-for="seconds in EXTRA_SECONDS"
        :key="seconds"
        size="small"
        @click="play.send({ type: 'addTime', seconds })"
      >
        +{{ extraTime(seconds) }}
      </AppButton>
    </template>
    <IconButton :icon="Flag" label="End this round" @click="endRound" />
  </div>
</template>

<style scoped>
.steering-bar {
  display: flex;
  flex: none;
  max-width: 100%;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
}
@container stage (width < 480px) {
  .steering-bar {
    width: 100%;
    gap: var(--space-1);
  }
  .steering-bar :deep(button) {
    padding-inline: clamp(2px, 5cqw - 14px, 0.6em);
    font-size: var(--text-xs);
  }
}
</style>
