<script setup lang="ts">
import { computed, ref } from 'vue'
import { findManifest } from '../../games/manifests'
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
  if (outdated === 'host')
    return `The host has an older ${game}. Ask them to update Parlour. You keep your seat.`
  if (outdated === 'here')
    return `Update Parlour to play ${game}${part ? ` with “${spellOut(part)}”` : ''}. You keep your seat.`
  return 'This screen cannot read the host’s last message. If this lasts, update Parlour on both devices.'
})

async function update(): Promise<void> {
  busy.value = true
  await import('../pwa/serviceWorker')
    .then(({ updateNow }) => updateNow())
    .catch(() => {
      toast('No update could be fetched. Go online, and try again.', { tone: 'error' })
    })
  busy.value = false
}
</script>

<template>
  <AppNotice v-if="mismatch" tone="error">
    <p>{{ words }}</p>
    <AppButton v-if="mismatch.outdated === 'here'" size="small" :disabled="busy" @click="update"
      >Update</AppButton
    >
  </AppNotice>
</template>
