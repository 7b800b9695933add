<script setup lang="ts">
import type { MotionProblem } from '../../../../device/motion'
import AppNotice from '../../../../ui/AppNotice.vue'

defineProps<{ problem: MotionProblem }>()

const WORDS: Record<MotionProblem, string> = {
  missing:
    'No motion sensor is answering on this device, so you are watching. To play, join on a phone, or allow motion sensors in the browser’s site settings.',
  denied:
    'Parlour has no permission to use the motion sensor, so you are watching. On an iPhone, close the browser or app fully, reopen it, rejoin and tap Allow. Elsewhere, allow motion sensors in the site settings.',
  insecure:
    'Browsers give the motion sensor only to https addresses, and this one is plain http, so you are watching. Ask the host for an https link.',
}
</script>

<template>
  <AppNotice class="problem" tone="error">{{ WORDS[problem] }}</AppNotice>
</template>

<style scoped>
.problem {
  font-size: var(--text-s);
}
</style>
