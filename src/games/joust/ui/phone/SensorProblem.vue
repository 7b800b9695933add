<script setup lang="ts">
import { isInsideApp } from '../../../../device/browser'
import type { MotionProblem } from '../../../../device/motion'
import AppNotice from '../../../../ui/AppNotice.vue'

defineProps<{ problem: MotionProblem; inRound?: boolean }>()

const WORDS: Record<MotionProblem, { cause: string; cure: string }> = {
  missing: {
    cause: 'No motion sensor is answering on this device',
    cure: 'To play, join on a phone, or allow motion sensors in the browser’s site settings.',
  },
  denied: {
    cause: 'Parlour has no permission to use the motion sensor',
    cure: 'On an iPhone, close the browser or app fully, reopen it, rejoin and tap Allow. Elsewhere, allow motion sensors in the site settings.',
  },
  insecure: {
    cause: 'Browsers give the motion sensor only to https addresses, and this one is plain http',
    cure: 'Ask the host for an https link.',
  },
}
const OUT_OF_THE_APP = 'Open the room’s link in your browser, and join again there.'
</script>

<template>
  <AppNotice class="problem" tone="error">
    {{ WORDS[problem].cause }}, so
    {{ inRound ? 'this round counts you as away' : 'you are watching' }}.
    {{ problem !== 'insecure' && isInsideApp() ? OUT_OF_THE_APP : WORDS[problem].cure }}
  </AppNotice>
</template>

<style scoped>
.problem {
  font-size: var(--text-s);
}
</style>
