<script setup lang="ts">
import { Gavel } from '@lucide/vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { useSecondsUntil } from '../../../kit/ui/time'
import type { Play } from '../play'

const { play } = defineProps<{ play: Play }>()
const wait = useSecondsUntil(play.match, () => play.view.callAgainAt)
</script>

<template>
  <AppButton
    :icon="Gavel"
    :why="wait > 0 ? t('spyfall-call-again', { count: wait }) : undefined"
    @click="play.send({ type: 'callVote', votes: play.view.votes })"
  >
    {{ t('spyfall-call-vote') }}
  </AppButton>
</template>
