<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { onBeforeUnmount, shallowRef } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { inDialog, onControl, useListener } from '../useListener'

/** `shared` is a result that others are reading too, which no stray key may end. */
const { shared } = defineProps<{ label: string; shared?: boolean }>()
const emit = defineEmits<{ again: [] }>()

/** Someone who is looking at the keys types on past the end, so Enter waits for them to stop. */
const QUIET_MS = 2000

const armed = shallowRef(false)
let timer: ReturnType<typeof setTimeout> | undefined

function waitForQuiet(): void {
  clearTimeout(timer)
  timer = setTimeout(() => (armed.value = !shared), QUIET_MS)
}

waitForQuiet()
onBeforeUnmount(() => clearTimeout(timer))

useListener('keydown', (event) => {
  if (!armed.value && event.key.length === 1) waitForQuiet()
  if (event.key !== 'Enter' || event.repeat || !armed.value) return
  if (onControl(event) || inDialog(event)) return
  event.preventDefault()
  emit('again')
})
</script>

<template>
  <AppButton
    variant="primary"
    :icon="RotateCcw"
    :aria-keyshortcuts="shared ? undefined : 'Enter'"
    @click="emit('again')"
  >
    {{ label }}
    <kbd v-if="!shared" :class="{ armed }" aria-hidden="true">{{ t('typing-key-enter') }}</kbd>
  </AppButton>
</template>

<style scoped>
kbd {
  margin-inline-start: var(--space-1);
  padding: 0.1em 0.4em;
  border: 1px solid;
  border-radius: var(--radius-s);
  font: var(--text-xs) var(--font-mono);
  visibility: hidden;
}
.armed {
  visibility: visible;
}
@media (hover: none), (max-width: 420px) {
  kbd {
    display: none;
  }
}
</style>
