<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import { describeRuling } from './rulings'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room, me } = handle
const last = computed(() => room.value.ledger.rulings.at(-1))
</script>

<template>
  <div v-if="last" class="ruling" data-testid="ruling">
    <p class="muted">{{ describeRuling(last, room) }}</p>
    <AppButton
      v-if="me.steers"
      variant="quiet"
      size="small"
      :icon="Undo2"
      @click="handle.command({ type: 'undoRuling', id: last.id })"
    >
      {{ t('button-undo') }}
    </AppButton>
  </div>
</template>

<style scoped>
.ruling {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
}

p {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
