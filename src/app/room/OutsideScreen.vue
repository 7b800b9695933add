<script setup lang="ts">
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppNotice from '../../ui/AppNotice.vue'
import PageFrame from '../../ui/PageFrame.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import ConnectionBanner from '../connection/ConnectionBanner.vue'
import SeatQuestion from './SeatQuestion.vue'

defineProps<{ handle: RoomHandle }>()
</script>

<template>
  <PageFrame :title="t('room-title', { code: handle.room.value.code })" back="/">
    <WaitingLine v-if="!handle.room.value.locked" role="status" data-testid="at-the-door">{{
      t('room-at-door')
    }}</WaitingLine>
    <AppNotice v-else tone="error">
      {{ t('room-locked-out') }}
    </AppNotice>
    <SeatQuestion class="question" :handle="handle" />
    <ConnectionBanner :handle="handle" />
  </PageFrame>
</template>

<style scoped>
.question :deep(.room-note) {
  flex-direction: column;
  padding: var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
}
</style>
