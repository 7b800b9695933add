<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { t } from '../language/t'
import AppButton from './AppButton.vue'
import IconButton from './IconButton.vue'
import { dismissToast, type Toast, toasts } from './toast'

function act(toast: Toast): void {
  dismissToast(toast.id)
  toast.action?.run()
}
</script>

<template>
  <div class="toasts" aria-live="polite">
    <div v-for="toast in toasts" :key="toast.id" class="toast on-paper" :class="toast.tone">
      <CircleAlert
        v-if="toast.tone === 'error' || toast.tone === 'warning'"
        class="icon"
        aria-hidden="true"
      />
      <p :role="toast.tone === 'error' ? 'alert' : undefined">{{ toast.text }}</p>
      <AppButton v-if="toast.action" size="small" @click="act(toast)">
        {{ toast.action.label }}
      </AppButton>
      <IconButton :icon="X" :label="t('button-dismiss')" @click="dismissToast(toast.id)" />
    </div>
  </div>
</template>

<style scoped>
/* Below a room's top bar and banners, and far from the main action. A tap goes through all but the buttons. */
.toasts {
  position: fixed;
  z-index: 100;
  inset: var(--toasts-top, calc(3.5rem + env(safe-area-inset-top))) var(--space-3) auto;
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  pointer-events: none;
}

.toast {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  max-width: min(30rem, 100%);
  padding-block: var(--space-1);
  padding-inline: var(--space-4) var(--space-1);
  border: 1px solid var(--tone, var(--line-strong));
  border-radius: var(--radius-m);
  background: var(--paper);
  box-shadow: 0 4px 14px var(--shadow);
  line-height: 1.3;
  animation: drop var(--motion-short) var(--ease);
}

.toast p {
  min-width: 0;
  padding-block: var(--space-2);
}

.toast button {
  flex: none;
  pointer-events: auto;
}

.error {
  --tone: var(--danger);
}

.warning {
  --tone: var(--warning);
}

.icon {
  color: var(--tone);
}

@keyframes drop {
  from {
    translate: 0 calc(-1 * var(--space-3));
  }
}
</style>
