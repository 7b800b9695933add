<script setup lang="ts">
import type { ManualInstall } from '../../device/install'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'

defineProps<{ way: ManualInstall }>()
const emit = defineEmits<{ close: [] }>()

const OWN_STORAGE =
  'The installed app starts empty. To bring your packs and records, save a backup in Settings here, and restore it there.'

const GUIDES: Record<ManualInstall, { steps: string[]; note?: string }> = {
  ios: {
    steps: [
      'Tap Share: the square with an arrow. It may be in the ••• menu.',
      'Scroll down, and tap “Add to Home Screen”.',
      'Open Parlour from your Home Screen once while you are online.',
    ],
    note: OWN_STORAGE,
  },
  'mac-safari': {
    steps: [
      'Open Safari’s File menu.',
      'Choose “Add to Dock”.',
      'Open Parlour from the Dock once while you are online.',
    ],
    note: OWN_STORAGE,
  },
  'android-firefox': {
    steps: ['Open Firefox’s ⋮ menu.', 'Tap “Add app to Home screen”. It may be under “More”.'],
  },
  firefox: {
    steps: [
      'On Windows, look for “Add tab to taskbar” in the address bar.',
      'Where Firefox has no such button, bookmark this page. It opens offline all the same.',
    ],
  },
}
</script>

<template>
  <AppSheet :open="true" title="Install Parlour" @update:open="emit('close')">
    <ol class="stack">
      <li v-for="step in GUIDES[way].steps" :key="step">{{ step }}</li>
    </ol>
    <p v-if="GUIDES[way].note" class="muted">{{ GUIDES[way].note }}</p>
    <template #actions>
      <AppButton variant="primary" @click="emit('close')">Got it</AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
ol {
  padding-left: var(--space-5);
}

li {
  padding-left: var(--space-1);
}

li::marker {
  color: var(--brass);
  font: 700 var(--text-l) var(--font-display);
}
</style>
