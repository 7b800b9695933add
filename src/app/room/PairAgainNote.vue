<script setup lang="ts">
import { ScanLine } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { fewNames } from '../../games/kit/ui/names'
import type { RoomHandle } from '../../session/handle'
import type { Door } from '../../session/hosting'
import AppButton from '../../ui/AppButton.vue'
import RoomNote from './RoomNote.vue'

const { handle, door } = defineProps<{ handle: RoomHandle; door: Door }>()
defineEmits<{ pair: [] }>()

const dropped = computed(() =>
  handle.room.value.players.filter((one) => one.presence === 'dropped'),
)
/** Those who have not been back since the room was reopened. Any other phone finds its own way. */
const missing = shallowRef(door.reopened ? dropped.value : [])
watch(dropped, (now) => {
  missing.value = now.filter(({ id }) => missing.value.some((one) => one.id === id))
})
</script>

<template>
  <div role="status">
    <RoomNote v-if="missing.length > 0 && door.reach.value === 'offline'" data-testid="pair-again">
      The room code is not working, so {{ fewNames(missing.map(({ name }) => name)) }} must pair
      with this device to come back.
      <template #actions>
        <AppButton size="small" :icon="ScanLine" @click="$emit('pair')">Pair again</AppButton>
      </template>
    </RoomNote>
  </div>
</template>
