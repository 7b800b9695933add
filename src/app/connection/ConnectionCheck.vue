<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { ref, watch } from 'vue'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { CHECKS } from './check'
import type { Finding } from './finding'
import FindingList from './FindingList.vue'

const TIPS: readonly PlainId[] = [
  'check-tip-same-wifi',
  'check-tip-hotel',
  'connection-no-network-cure',
  'check-tip-mobile',
  'check-tip-iphone',
  'check-tip-allow',
  'check-tip-turn',
]

const open = defineModel<boolean>('open', { required: true })
const items = ref<{ title: PlainId; finding?: Finding }[]>([])

function check(): void {
  items.value = CHECKS.map(({ title }) => ({ title }))
  // A slow answer from an earlier run goes into that run's list.
  const list = items.value
  CHECKS.forEach(async ({ title, run }, index) => (list[index] = { title, finding: await run() }))
}

watch(open, (isOpen) => isOpen && check(), { immediate: true })
</script>

<template>
  <AppSheet v-model:open="open" :title="t('check-title')">
    <FindingList :items="items" />
    <h3>{{ t('check-tips') }}</h3>
    <ul class="tips">
      <li v-for="tip in TIPS" :key="tip">{{ t(tip) }}</li>
    </ul>
    <template #actions>
      <AppButton :icon="RefreshCw" @click="check">{{ t('check-again') }}</AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
.tips {
  display: grid;
  gap: var(--space-2);
  padding-inline-start: var(--space-5);
  font-size: var(--text-s);
}
</style>
