<script setup lang="ts">
import { House, LayoutList, Play, RotateCcw } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'

const emit = defineEmits<{ resume: []; restart: []; leave: []; quit: [] }>()

const choices = useTemplateRef('choices')
onMounted(() => choices.value?.querySelector('button')?.focus())
</script>

<template>
  <h2>{{ t('typing-paused') }}</h2>
  <div ref="choices" class="choices">
    <AppButton variant="primary" :icon="Play" @click="emit('resume')">{{
      t('room-resume')
    }}</AppButton>
    <AppButton variant="secondary" :icon="RotateCcw" @click="emit('restart')">{{
      t('typing-restart')
    }}</AppButton>
    <AppButton variant="secondary" :icon="LayoutList" @click="emit('leave')">{{
      t('typing-another')
    }}</AppButton>
    <AppButton variant="quiet" :icon="House" to="/" @click="emit('quit')">{{
      t('typing-home')
    }}</AppButton>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  gap: var(--space-2);
  width: min(100%, 16rem);
}
</style>
