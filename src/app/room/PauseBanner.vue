<script setup lang="ts">
import { Pause } from '@lucide/vue'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { steeredBy } from '../../session/match'
import { steerer } from '../../ui/format'
import { isMoving, isPaused } from './roomFacts'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room, me } = handle
</script>

<template>
  <p v-if="isPaused(room) && !isMoving(room)" class="paused" data-testid="paused">
    <Pause :size="18" aria-hidden="true" />
    <span>
      <strong>{{ t('room-paused') }}</strong>
      {{ me.steers ? t('room-clock-waits') : t('room-waiting-resume', steerer(steeredBy(room))) }}
    </span>
  </p>
</template>

<style scoped>
.paused {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
  background: var(--paper);
  color: var(--ink);
  border-bottom: 1px solid var(--line);
}

svg {
  flex: none;
}
</style>
