<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../language/t'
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
      <strong>{{ t('people-claims', { name: request.toName, seat: request.seatName }) }}</strong>
      <template v-if="request.dealAgain">{{ ' ' }}{{ t('people-claim-secrets') }}</template>
      <template #actions>
        <AppButton size="small" variant="primary" @click="approve">
          {{ t(request.dealAgain ? 'people-give-and-deal' : 'people-give-seat') }}
        </AppButton>
        <AppButton size="small" @click="handle.command({ type: 'refuseSeat', to: request.to })">
          {{ t('people-refuse') }}
        </AppButton>
      </template>
    </RoomNote>
    <NameRequests v-else :handle />
  </div>
</template>
