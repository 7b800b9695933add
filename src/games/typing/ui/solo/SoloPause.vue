<script setup lang="ts">
import { House, LayoutList, Play, RotateCcw } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'

const emit = defineEmits<{ resume: []; restart: []; leave: []; quit: [] }>()

const choices = useTemplateRef('choices')
onMounted(() => choices.value?.querySelector('button')?.focus())
</script>

<template>
  <h2>Paused</h2>
  <div ref="choices" class="choices">
    <AppButton variant="primary" :icon="Play" @click="emit('resume')">Resume</AppButton>
    <AppButton variant="secondary" :icon="RotateCcw" @click="emit('restart')">Restart</AppButton>
    <AppButton variant="secondary" :icon="LayoutList" @click="emit('leave')"
      >Another mode</AppButton
    >
    <AppButton variant="quiet" :icon="House" to="/" @click="emit('quit')">Home</AppButton>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  gap: var(--space-2);
  width: min(100%, 16rem);
}
</style>
