<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import { ref, watch } from 'vue'
import { t } from '../../../language/t'
import AppButton from '../../../ui/AppButton.vue'
import AppSheet from '../../../ui/AppSheet.vue'
import type { Play } from './play'

const { play } = defineProps<{ play: Play }>()
const open = ref(false)

// The list must not hide a vote or a guess that has just begun.
watch(
  () => play.view.phase.is,
  (phase) => {
    if (phase !== 'questions') open.value = false
  },
)
</script>

<template>
  <AppButton :icon="MapPin" @click="open = true">{{ t('spyfall-places') }}</AppButton>
  <AppSheet v-model:open="open" :title="t('spyfall-places')"><slot /></AppSheet>
</template>
