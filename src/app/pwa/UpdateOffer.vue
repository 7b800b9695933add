<script setup lang="ts">
import { ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import { toast } from '../../ui/toast'
import { inRoom, update } from './updates'

const busy = ref(false)

async function accept(): Promise<void> {
  busy.value = true
  try {
    await update.value?.()
  } catch {
    toast('The update didn’t start. Close every Parlour tab, then open it again.', {
      tone: 'error',
    })
  }
  busy.value = false
}
</script>

<template>
  <div v-if="update && !inRoom" class="update-offer" role="status">
    <p><strong>A new version is ready.</strong> Your packs and records stay.</p>
    <AppButton size="small" :disabled="busy" @click="accept">Update</AppButton>
  </div>
</template>

<style scoped>
.update-offer {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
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
