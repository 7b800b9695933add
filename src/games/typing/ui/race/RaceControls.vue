<script setup lang="ts">
import { computed } from 'vue'
import { confirm } from '../../../../ui/confirm'
import GoOnButton from '../../../kit/ui/GoOnButton.vue'
import WhatNext from '../../../kit/ui/WhatNext.vue'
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
  <GoOnButton v-if="phase === 'ready'" :match @click="match.send({ type: 'startNow' })">
    Go without waiting
  </GoOnButton>
  <GoOnButton v-else-if="phase === 'racing'" :match @click="finishNow">Finish now</GoOnButton>
  <WhatNext v-else :match back-label="Back to lobby">
    <PlayAgain label="Race again" @again="match.controls.again()" />
  </WhatNext>
</template>
