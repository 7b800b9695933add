<script setup lang="ts">
import { Monitor, Smartphone } from '@lucide/vue'
import { computed, watch } from 'vue'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { deviceName } from '../room/roomFacts'

const { handle } = defineProps<{ handle: RoomHandle }>()
const open = defineModel<boolean>('open', { required: true })
const { room, me } = handle

const guests = computed(() =>
  room.value.helm.able.map((id) => ({
    id,
    name: deviceName(room.value, id),
    icon: room.value.spectators.some((one) => one.id === id && one.watching) ? Monitor : Smartphone,
  })),
)

function choose(to: string): void {
  handle.command({ type: 'move', to })
  open.value = false
}

watch(
  () => me.value.hosts,
  () => (open.value = false),
  { immediate: true },
)
</script>

<template>
  <AppSheet v-model:open="open" :title="t('moving-title')">
    <div class="stack">
      <p class="muted">
        {{ t('moving-about') }}
      </p>
      <AppButton
        v-for="{ id, name, icon } in guests"
        :key="id"
        :icon="icon"
        block
        @click="choose(id)"
      >
        <bdi>{{ name }}</bdi>
      </AppButton>
      <p v-if="guests.length === 0">
        {{ t('moving-nobody') }}
      </p>
    </div>
  </AppSheet>
</template>
