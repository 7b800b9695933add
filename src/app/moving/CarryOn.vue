<script setup lang="ts">
import { Play, ScanLine } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { fewNames } from '../../games/kit/ui/names'
import { t } from '../../language/t'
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
      {{ t('moving-offer') }}
      <template #actions>
        <AppButton variant="primary" :icon="Play" @click="device.carryOn()">
          {{ t('moving-carry-on') }}
        </AppButton>
      </template>
    </RoomNote>
    <RoomNote v-else-if="others.length > 0" data-testid="who-can-carry-on">
      {{ t('moving-others-can', { names: fewNames(others), count: others.length }) }}
    </RoomNote>
    <RoomNote v-else-if="lost && prospects.standsIn && !prospects.hasCompany" data-testid="alone">
      {{ t('moving-alone') }}
      <template #actions>
        <AppButton size="small" :icon="ScanLine" @click="scanning = true">{{
          t('moving-scan')
        }}</AppButton>
      </template>
    </RoomNote>
    <UsherSheet v-if="scanning" :usher="stay.usher" @close="scanning = false" />
  </div>
</template>
