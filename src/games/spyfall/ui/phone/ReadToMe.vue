<script setup lang="ts">
import { Ear } from '@lucide/vue'
import { onScopeDispose } from 'vue'
import { canSpeak, whisper } from '../../../../device/speech'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'

/** With no place, it is the spy's card. It stops as soon as the card is covered. */
const { place, role } = defineProps<{ place?: string; role?: string | null }>()

let stop: (() => void) | undefined
onScopeDispose(() => stop?.())

// All take about as long to say.
function spoken(): string {
  if (!place) return t('spyfall-say-spy')
  return role ? t('spyfall-say-card', { place, role }) : t('spyfall-say-no-role', { place })
}

function read(): void {
  stop?.()
  stop = whisper(spoken())
}
</script>

<template>
  <AppButton v-if="canSpeak()" size="small" :icon="Ear" @click="read">{{
    t('spyfall-read-card')
  }}</AppButton>
</template>
