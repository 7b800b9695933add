<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import { useSession } from '../session'

const { handle } = defineProps<{ handle: RoomHandle }>()
const session = useSession()
const { room, me, connected } = handle

const isAsked = computed(() => {
  const { move } = room.value.helm
  return connected.value && move?.asking === true && move.to === me.value.id
})
const accepted = ref(false)
watch(isAsked, () => (accepted.value = false))

function accept(): void {
  accepted.value = true
  session.stay?.device.acceptMove()
}

function decline(): void {
  if (isAsked.value) handle.command({ type: 'answerMove', accept: false })
}
</script>

<template>
  <AppSheet :open="isAsked" title="Run the room from here?" @update:open="decline">
    <p>
      The host asks this device to take over. It will hold everyone’s secrets, as a dealer holds the
      deck, though your screen shows no more than now.
    </p>
    <p>It must stay awake, with Parlour open.</p>
    <WaitingLine v-if="accepted" role="status">Fetching the room…</WaitingLine>
    <template #actions>
      <AppButton @click="decline">Not now</AppButton>
      <AppButton variant="primary" :disabled="accepted" @click="accept">Accept</AppButton>
    </template>
  </AppSheet>
</template>
