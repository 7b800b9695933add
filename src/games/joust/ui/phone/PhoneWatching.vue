<script setup lang="ts">
import type { MotionProblem } from '../../../../device/motion'
import { t } from '../../../../language/t'
import AppNotice from '../../../../ui/AppNotice.vue'
import type { PlayView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import ModePicture from '../table/ModePicture.vue'
import TempoBadge from '../TempoBadge.vue'
import { roundLabel } from '../words'
import SensorProblem from './SensorProblem.vue'

defineProps<{ match: JoustMatch; view: PlayView; problem: MotionProblem | null }>()
</script>

<template>
  <section class="watching">
    <header class="row">
      <h2>{{ roundLabel(view) }}</h2>
      <TempoBadge :fast="view.fast" />
    </header>
    <template v-if="view.base === null">
      <SensorProblem v-if="problem" :problem />
      <AppNotice v-else>{{ t('joust-watching') }}</AppNotice>
    </template>
    <ModePicture :match :view />
  </section>
</template>

<style scoped>
.watching {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-3);
  padding: var(--space-3);
}

header {
  justify-content: space-between;
}
</style>
