<script setup lang="ts">
import { QrCode, WifiOff } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import { guestNet } from './guestNet'

const GuestPairing = defineAsyncComponent(() => import('../pairing/GuestPairing.vue'))
const ConnectionCheck = defineAsyncComponent(() => import('./ConnectionCheck.vue'))

/** Most breaks heal within this, and a banner that blinks would only move the game about. */
const SHOW_AFTER_MS = 600

const whereabouts = computed(() => guestNet.value?.whereabouts.value ?? 'connected')
const shown = ref(false)
const pairing = ref(false)
const checking = ref(false)

watch(
  () => whereabouts.value !== 'connected',
  (cutOff, _before, onCleanup) => {
    shown.value = pairing.value = checking.value = false
    if (!cutOff) return
    const timer = setTimeout(() => (shown.value = true), SHOW_AFTER_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
</script>

<template>
  <div class="connection">
    <div role="status">
      <p v-if="shown" class="line" data-testid="connection-banner" :data-state="whereabouts">
        <WifiOff aria-hidden="true" />
        <span v-if="whereabouts === 'lost'">
          Still waiting for the host. Your seat is kept. If they are back, pair again.
        </span>
        <span v-else>Waiting for the host… Your seat is kept.</span>
      </p>
    </div>
    <template v-if="guestNet && shown && whereabouts === 'lost'">
      <div class="ways">
        <AppButton size="small" :icon="QrCode" @click="pairing = true">
          Pair without internet
        </AppButton>
        <AppButton size="small" variant="quiet" @click="checking = true">Help</AppButton>
      </div>
      <GuestPairing v-model:open="pairing" :room="guestNet.roomCode()" @linked="guestNet.adopt" />
      <ConnectionCheck v-model:open="checking" />
    </template>
  </div>
</template>

<style scoped>
.connection {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  column-gap: var(--space-3);
  background: var(--surface-raised);
}

.line,
.ways {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
}

.line {
  font-size: var(--text-s);
}

.line svg {
  flex: none;
  width: 1.25em;
  height: 1.25em;
  color: var(--warning);
}
</style>
