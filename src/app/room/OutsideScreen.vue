<script setup lang="ts">
import type { RoomHandle } from '../../session/handle'
import AppNotice from '../../ui/AppNotice.vue'
import PageFrame from '../../ui/PageFrame.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import ConnectionBanner from '../connection/ConnectionBanner.vue'
import SeatQuestion from './SeatQuestion.vue'

defineProps<{ handle: RoomHandle }>()
</script>

<template>
  <PageFrame :title="`Room ${handle.room.value.code}`" back="/">
    <WaitingLine v-if="!handle.room.value.locked" role="status" data-testid="at-the-door"
      >Waiting for the host to let you in…</WaitingLine
    >
    <AppNotice v-else tone="error">
      The host has locked this room. Only someone who already has a seat can come in.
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
