<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { ref, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { CHECKS } from './check'
import type { Finding } from './finding'
import FindingList from './FindingList.vue'
import { NO_NETWORK_CURE } from './words'

const TIPS = [
  'Put every device on the same Wi-Fi or hotspot, and keep Parlour open on the host’s.',
  'Guest and hotel Wi-Fi often keep devices apart. Use a phone’s hotspot.',
  NO_NETWORK_CURE,
  'On Wi-Fi with no internet, turn mobile data off. Turn off a VPN too.',
  'An iPhone that is itself the hotspot probably cannot play. Let another device be the hotspot.',
  'If the browser asks about nearby devices or the local network, allow it.',
  'To play across different networks, add a TURN server in Settings.',
]

const open = defineModel<boolean>('open', { required: true })
const items = ref<{ title: string; finding?: Finding }[]>([])

function check(): void {
  items.value = CHECKS.map(({ title }) => ({ title }))
  // A slow answer from an earlier run goes into that run's list.
  const list = items.value
  CHECKS.forEach(async ({ title, run }, index) => (list[index] = { title, finding: await run() }))
}

watch(open, (isOpen) => isOpen && check(), { immediate: true })
</script>

<template>
  <AppSheet v-model:open="open" title="Connection check">
    <FindingList :items="items" />
    <h3>If devices cannot reach each other</h3>
    <ul class="tips">
      <li v-for="tip in TIPS" :key="tip">{{ tip }}</li>
    </ul>
    <template #actions>
      <AppButton :icon="RefreshCw" @click="check">Check again</AppButton>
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
