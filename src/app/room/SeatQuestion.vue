<script setup lang="ts">
import { computed } from 'vue'
import type { SeatId } from '../../engine/player'
import type { RoomHandle } from '../../session/handle'
import { steeredBy } from '../../session/match'
import AppButton from '../../ui/AppButton.vue'
import RoomNote from './RoomNote.vue'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room, me } = handle

const own = computed(() => room.value.seatOffers.filter(({ to }) => to === me.value.id))
const claimed = computed(() => own.value.find(({ status }) => status === 'claimed'))
const asked = computed(() => own.value.filter(({ status }) => status === 'asking'))
const only = computed(() => (asked.value.length === 1 ? asked.value[0] : undefined))

function answer(seat: SeatId | null): void {
  handle.command({ type: 'claim', seat })
}
</script>

<template>
  <div role="status">
    <RoomNote v-if="claimed" data-testid="seat-question">
      Waiting for {{ steeredBy(room) }} to give you <bdi>{{ claimed.seatName }}</bdi>’s seat…
      <template #actions>
        <AppButton size="small" variant="quiet" @click="answer(null)">That is not me</AppButton>
      </template>
    </RoomNote>
    <RoomNote v-else-if="asked.length > 0" data-testid="seat-question">
      <strong v-if="only"
        >Are you <bdi>{{ only.seatName }}</bdi>?</strong
      >
      <strong v-else>Are you one of these players?</strong>
      {{ only ? 'That phone has' : 'Their phones have' }} dropped out.
      <template #actions>
        <AppButton
          v-for="{ seat, seatName } in asked"
          :key="seat"
          size="small"
          :variant="only ? 'primary' : 'secondary'"
          @click="answer(seat)"
        >
          Yes, I am {{ seatName }}
        </AppButton>
        <AppButton size="small" @click="answer(null)">No, I am new</AppButton>
      </template>
    </RoomNote>
  </div>
</template>
