<script setup lang="ts">
import { isInsideApp } from '../../../../device/browser'
import type { MotionProblem } from '../../../../device/motion'
import { t } from '../../../../language/t'
import AppNotice from '../../../../ui/AppNotice.vue'

defineProps<{ problem: MotionProblem; inRound?: boolean }>()
</script>

<template>
  <AppNotice class="problem" tone="error">
    {{ t(`joust-sensor-${problem}`, { as: inRound ? 'player' : 'watcher' }) }}
    {{ t(problem !== 'insecure' && isInsideApp() ? 'joust-cure-in-app' : `joust-cure-${problem}`) }}
  </AppNotice>
</template>

<style scoped>
.problem {
  font-size: var(--text-s);
}
</style>
