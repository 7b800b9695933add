<script setup lang="ts">
import { Ear } from '@lucide/vue'
import { onScopeDispose } from 'vue'
import { canSpeak, whisper } from '../../../../device/speech'
import AppButton from '../../../../ui/AppButton.vue'

/** With no place, it is the spy's card. It stops as soon as the card is covered. */
const { place, role } = defineProps<{ place?: string; role?: string | null }>()

let stop: (() => void) | undefined
onScopeDispose(() => stop?.())

// Both take about as long to say.
function read(): void {
  stop?.()
  stop = whisper(
    place
      ? `The place is ${place}. Your role: ${role ?? 'yourself'}.`
      : 'The place is a secret. Your role: the spy.',
  )
}
</script>

<template>
  <AppButton v-if="canSpeak()" size="small" :icon="Ear" @click="read">Read it to me</AppButton>
</template>
