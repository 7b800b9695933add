<script setup lang="ts">
import { watch } from 'vue'
import { t } from '../../../language/t'
import AppSheet from '../../../ui/AppSheet.vue'
import type { GameManifest, Match } from '../../manifest'

/** `alone` is a match that nobody else is in. It stands still for as long as the sheet is open. */
const { manifest, alone } = defineProps<{ manifest: GameManifest; alone?: Match | null }>()
const open = defineModel<boolean>('open', { required: true })

watch(open, (isOpen, _before, onCleanup) => {
  const match = alone
  // A pause that the player made is theirs to end.
  if (!isOpen || !match || match.resumesIn() === null) return
  match.controls.pause()
  onCleanup(() => match.controls.resume())
})
</script>

<template>
  <AppSheet v-model:open="open" :title="t('kit-rules', { game: manifest.title })">
    <div :data-accent="manifest.accent"><slot /></div>
  </AppSheet>
</template>
