<script setup lang="ts">
import { Gavel } from '@lucide/vue'
import AppButton from '../../../../ui/AppButton.vue'
import { useSecondsUntil } from '../../../kit/ui/time'
import type { Play } from '../play'

const { play } = defineProps<{ play: Play }>()
const wait = useSecondsUntil(play.match, () => play.view.callAgainAt)
</script>

<template>
  <AppButton
    :icon="Gavel"
    :why="wait > 0 ? `You can call again in ${wait} s` : undefined"
    @click="play.send({ type: 'callVote', votes: play.view.votes })"
  >
    Call a vote
  </AppButton>
</template>
