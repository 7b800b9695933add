<script setup lang="ts">
import type { ManualInstall } from '../../device/install'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'

defineProps<{ way: ManualInstall }>()
const emit = defineEmits<{ close: [] }>()

const GUIDES: Record<ManualInstall, { steps: PlainId[]; startsEmpty?: boolean }> = {
  ios: {
    steps: ['install-ios-share', 'install-ios-add', 'install-ios-open'],
    startsEmpty: true,
  },
  'mac-safari': {
    steps: ['install-mac-menu', 'install-mac-add', 'install-mac-open'],
    startsEmpty: true,
  },
  'android-firefox': {
    steps: ['install-android-menu', 'install-android-add'],
  },
  firefox: {
    steps: ['install-firefox-add', 'install-firefox-bookmark'],
  },
}
</script>

<template>
  <AppSheet :open="true" :title="t('install-title')" @update:open="emit('close')">
    <ol class="stack">
      <li v-for="step in GUIDES[way].steps" :key="step">{{ t(step) }}</li>
    </ol>
    <p v-if="GUIDES[way].startsEmpty" class="muted">{{ t('install-starts-empty') }}</p>
    <template #actions>
      <AppButton variant="primary" @click="emit('close')">{{ t('moving-got-it') }}</AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
ol {
  padding-inline-start: var(--space-5);
}

li {
  padding-inline-start: var(--space-1);
}

li::marker {
  color: var(--brass);
  font: 700 var(--text-l) var(--font-display);
}
</style>
