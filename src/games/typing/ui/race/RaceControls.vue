<script setup lang="ts">
import { computed } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import { confirm } from '../../../../ui/confirm'
import type { TypingMatch } from '../match'
import PlayAgain from '../result/PlayAgain.vue'

const { match } = defineProps<{ match: TypingMatch }>()

const phase = computed(() => match.view.value.phase)

async function finishNow(): Promise<void> {
  const sure = await confirm({
    title: 'Finish the race now?',
    body: 'Everyone who is still typing is ranked by how far they have come.',
    action: 'Finish race',
  })
  if (sure) match.send({ type: 'finishNow' })
}
</script>

<template>
  <template v-if="match.isHost">
    <AppButton
      v-if="phase === 'ready'"
      variant="secondary"
      @click="match.send({ type: 'startNow' })"
      >Go without waiting</AppButton
    >
    <AppButton v-else-if="phase === 'racing'" variant="secondary" @click="finishNow"
      >Finish now</AppButton
    >
    <template v-else>
      <PlayAgain label="Race again" @again="match.host.again()" />
      <AppButton variant="secondary" @click="match.host.end()">Back to lobby</AppButton>
    </template>
  </template>
  <p v-else-if="phase === 'over'" class="muted">Waiting for the host to choose what is next.</p>
</template>
