<script setup lang="ts">
import { WifiOff } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import CarryOn from '../moving/CarryOn.vue'
import { isMoving } from '../room/roomFacts'
import { useSession } from '../session'

const GuestPairing = defineAsyncComponent(() => import('../pairing/GuestPairing.vue'))
const ConnectionCheck = defineAsyncComponent(() => import('./ConnectionCheck.vue'))

/** Most breaks heal within this, and a banner that blinks would only move the game about. */
const SHOW_AFTER_MS = 600

const { handle } = defineProps<{ handle: RoomHandle }>()
const session = useSession()
const { room, waiting } = handle
const lost = computed(() => session.search?.is === 'lost')
const shown = ref(false)
const pairing = ref(false)
const checking = ref(false)

watch(
  () => session.search !== null,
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
      <p
        v-if="shown || waiting"
        class="line"
        data-testid="connection-banner"
        :data-state="session.search?.is"
      >
        <WifiOff aria-hidden="true" />
        <span v-if="waiting">{{ t('connection-tap-held') }}</span>
        <span v-else-if="lost">{{ t('connection-lost') }}</span>
        <span v-else-if="isMoving(room)">{{ t('connection-moving') }}</span>
        <span v-else>{{ t('connection-waiting') }}</span>
      </p>
    </div>
    <template v-if="lost">
      <div class="ways">
        <AppButton size="small" @click="pairing = true">{{ t('connection-pair') }}</AppButton>
        <AppButton size="small" variant="quiet" @click="checking = true">{{
          t('connection-help')
        }}</AppButton>
        <AppButton size="small" variant="quiet" @click="session.askToLeave()">{{
          t('connection-leave')
        }}</AppButton>
      </div>
      <GuestPairing v-model:open="pairing" :room="room.code" @linked="session.adopt" />
      <ConnectionCheck v-model:open="checking" />
    </template>
    <CarryOn
      v-if="session.stay && session.search"
      class="carry-on"
      :stay="session.stay"
      :lost="lost"
    />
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

.carry-on {
  width: 100%;
  font-size: var(--text-s);
}

.ways {
  flex-wrap: wrap;
  gap: 0;
  padding: 0 var(--space-1);
  justify-content: center;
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
