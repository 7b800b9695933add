<script setup lang="ts">
import { CircleAlert, CircleCheck, Hourglass, RefreshCw } from '@lucide/vue'
import { ref, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { CHECKS, type Finding } from './check'

const TIPS = [
  'Put every device on the same Wi-Fi or hotspot, and keep Parlour open on the host’s.',
  'Guest and hotel Wi-Fi often keep devices apart. Use a phone’s hotspot, or pass one device round for Spyfall.',
  'On Wi-Fi with no internet, turn mobile data off. Turn off a VPN too.',
  'An iPhone that is itself the hotspot probably cannot play. Let another device be the hotspot.',
  'If the browser asks about nearby devices or the local network, allow it.',
  'To play across different networks, add a TURN server in Settings.',
]

const open = defineModel<boolean>('open', { required: true })
const findings = ref<(Finding | undefined)[]>([])

function check(): void {
  findings.value = []
  // A slow answer from an earlier run goes into that run's list.
  const run = findings.value
  CHECKS.forEach(async (item, index) => (run[index] = await item.run()))
}

watch(open, (isOpen) => isOpen && check(), { immediate: true })
</script>

<template>
  <AppSheet v-model:open="open" title="Connection check">
    <ul class="findings" aria-live="polite">
      <li v-for="({ title }, index) in CHECKS" :key="title" :data-ok="findings[index]?.ok">
        <Hourglass v-if="!findings[index]" aria-hidden="true" />
        <CircleCheck v-else-if="findings[index].ok" class="good" aria-hidden="true" />
        <CircleAlert v-else class="bad" aria-hidden="true" />
        <p>
          <strong>{{ title }}</strong>
          <span class="muted">{{ findings[index]?.message ?? 'Checking…' }}</span>
        </p>
      </li>
    </ul>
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
ul {
  display: grid;
  gap: var(--space-2);
  margin: 0;
}

.findings {
  padding: 0;
  list-style: none;
}

.findings li {
  display: flex;
  gap: var(--space-3);
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
}

.findings svg {
  flex: none;
}

.findings span {
  display: block;
  font-size: var(--text-s);
}

.good {
  color: var(--good);
}

.bad {
  color: var(--warning);
}

.tips {
  padding-inline-start: var(--space-5);
  font-size: var(--text-s);
}
</style>
