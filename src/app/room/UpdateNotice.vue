<script setup lang="ts">
import { computed, ref } from 'vue'
import { findManifest } from '../../games/manifests'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import { toast } from '../../ui/toast'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room, mismatch } = handle
const busy = ref(false)

/** This build has no words for what it lacks, so `beastHunter` is shown as "Beast hunter". */
function spellOut(id: string): string {
  const words = id.replace(/(?=[A-Z])|-/g, ' ').toLowerCase()
  return words.charAt(0).toUpperCase() + words.slice(1)
}

const words = computed(() => {
  const { outdated, part } = mismatch.value ?? {}
  const game = findManifest(room.value.game)?.title ?? spellOut(room.value.game ?? '')
  if (outdated === 'host') return t('room-update-host', { game })
  if (outdated !== 'here') return t('room-update-both')
  return part
    ? t('room-update-part', { game, part: spellOut(part) })
    : t('room-update-here', { game })
})

async function update(): Promise<void> {
  busy.value = true
  await import('../pwa/serviceWorker')
    .then(({ updateNow }) => updateNow())
    .catch(() => {
      toast(t('room-update-failed'), { tone: 'error' })
    })
  busy.value = false
}
</script>

<template>
  <AppNotice v-if="mismatch" tone="error">
    <p>{{ words }}</p>
    <AppButton v-if="mismatch.outdated === 'here'" size="small" :disabled="busy" @click="update">{{
      t('room-update')
    }}</AppButton>
  </AppNotice>
</template>
