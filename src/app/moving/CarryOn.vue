<script setup lang="ts">
import { Play, ScanLine } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { fewNames } from '../../games/kit/ui/names'
import type { Stay } from '../../session/stay'
import AppButton from '../../ui/AppButton.vue'
import { deviceName } from '../room/roomFacts'
import RoomNote from '../room/RoomNote.vue'

const UsherSheet = defineAsyncComponent(() => import('../pairing/UsherSheet.vue'))

/** `lost`: the host has been looked for long enough to think of other ways. */
const { stay } = defineProps<{ stay: Stay; lost: boolean }>()
const { prospects, client, device } = stay
const scanning = ref(false)

const others = computed(() => {
  const { view } = client
  return view ? prospects.value.others.map((id) => deviceName(view.room, id)) : []
})
</script>

<template>
  <div role="status">
    <RoomNote v-if="prospects.offers">
      Is the host gone? Seats and scores are safe here. A round in play would be dealt again.
      <template #actions>
        <AppButton variant="primary" :icon="Play" @click="device.carryOn()">
          Carry on from this phone
        </AppButton>
      </template>
    </RoomNote>
    <RoomNote v-else-if="others.length > 0" data-testid="who-can-carry-on">
      Is the host gone? {{ fewNames(others) }} can carry on from their phone, and you will follow.
    </RoomNote>
    <RoomNote v-else-if="lost && prospects.standsIn && !prospects.hasCompany" data-testid="alone">
      If the host is gone, this device can run the room once another guest has reached it.
      <template #actions>
        <AppButton size="small" :icon="ScanLine" @click="scanning = true">Scan a guest</AppButton>
      </template>
    </RoomNote>
    <UsherSheet v-if="scanning" :usher="stay.usher" @close="scanning = false" />
  </div>
</template>
