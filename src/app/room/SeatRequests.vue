<script setup lang="ts">
import { computed } from 'vue'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import NameRequests from './NameRequests.vue'
import RoomNote from './RoomNote.vue'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room, me } = handle

/** One at a time, so that the game stays in sight. */
const request = computed(() =>
  me.value.steers ? room.value.seatOffers.find(({ status }) => status === 'claimed') : undefined,
)

function approve(): void {
  if (!request.value) return
  const { seat, to, dealAgain } = request.value
  handle.command({ type: 'giveSeat', seat, to, dealAgain })
}
</script>

<template>
  <div role="status">
    <RoomNote v-if="request" :key="request.to" data-testid="seat-request">
      <strong
        ><bdi>{{ request.toName }}</bdi> says they are <bdi>{{ request.seatName }}</bdi>.</strong
      >
      <template v-if="request.dealAgain">
        Both were dealt a secret, so this round must be dealt again.
      </template>
      <template #actions>
        <AppButton size="small" variant="primary" @click="approve">
          {{ request.dealAgain ? 'Give the seat and deal again' : 'Give them the seat' }}
        </AppButton>
        <AppButton size="small" @click="handle.command({ type: 'refuseSeat', to: request.to })">
          Refuse
        </AppButton>
      </template>
    </RoomNote>
    <NameRequests v-else :handle />
  </div>
</template>
