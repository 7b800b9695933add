<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { toast } from '../../ui/toast'
import { inRoom, update } from './updates'

const busy = ref(false)

async function accept(): Promise<void> {
  busy.value = true
  try {
    await update.value?.()
  } catch {
    toast(t('pwa-update-failed'), {
      tone: 'error',
    })
  }
  busy.value = false
}
</script>

<template>
  <div v-if="update && !inRoom" class="update-offer" role="status">
    <p>
      <strong>{{ t('pwa-update-ready') }}</strong> {{ t('pwa-update-keeps') }}
    </p>
    <AppButton size="small" :disabled="busy" @click="accept">{{ t('room-update') }}</AppButton>
  </div>
</template>

<style scoped>
.update-offer {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-2);
  padding-inline: var(--space-4) var(--space-2);
  border: 1px solid var(--brass);
  border-radius: var(--radius-m);
  background: var(--surface);
  font-size: var(--text-s);
  text-align: start;
}

p {
  flex: 1;
}
</style>
