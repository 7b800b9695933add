<script setup lang="ts">
import { t } from '../../language/t'
import type { Link } from '../../net/link'
import AppSheet from '../../ui/AppSheet.vue'
import GuestSteps from './GuestSteps.vue'

/** `room` is the code of the room in which this guest is seated, if any. */
defineProps<{ room: string | null }>()
const emit = defineEmits<{
  linked: [link: Link, room: string]
  joinLink: [text: string]
}>()
const open = defineModel<boolean>('open', { required: true })

function finish(link: Link, room: string): void {
  emit('linked', link, room)
  open.value = false
}
</script>

<template>
  <AppSheet v-model:open="open" :title="t('pairing-guest-title')" wide>
    <GuestSteps :room="room" @linked="finish" @join-link="emit('joinLink', $event)" />
  </AppSheet>
</template>
