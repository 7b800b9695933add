<script setup lang="ts">
import { Play, Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { findManifest } from '../../games/manifests'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { steerer } from '../../ui/format'
import WaitingLine from '../../ui/WaitingLine.vue'
import type { RoomHandle } from '../../session/handle'
import { isWaiting } from '../programme/lines'
import { whoIsLeftOut, whyNotStart } from './readiness'

const props = defineProps<{ handle: RoomHandle }>()

const { room, me, chosen } = props.handle
const next = computed(() => room.value.programme?.items.find(isWaiting))
const isOver = computed(() => room.value.programme !== null && !next.value)
const manifest = computed(() =>
  room.value.programme ? findManifest(next.value?.game) : chosen.value,
)
/** Bots do not follow the room to another game. */
const players = computed(() =>
  room.value.players.filter(({ kind }) => kind !== 'bot' || manifest.value?.id === room.value.game),
)
const why = computed(() => whyNotStart(players.value, manifest.value))
const leftOut = computed(() => (manifest.value ? whoIsLeftOut(players.value, manifest.value) : []))
const waitingFor = computed(() => {
  const { players, remote, hostSeat, game } = room.value
  const who = steerer(players.find(({ id }) => id === (remote ?? hostSeat))?.name ?? null)
  if (isOver.value) return t('lobby-waiting-end', who)
  if (!manifest.value) return game ? t('lobby-waiting-update') : t('lobby-waiting-choose', who)
  return why.value ?? t('lobby-waiting-start', who)
})
</script>

<template>
  <div class="lobby-action">
    <div class="notes muted">
      <slot />
      <p v-if="!room.programme && room.carriesOn > 0 && manifest?.id === room.game">
        {{ t('lobby-carries-on', { count: room.carriesOn }) }}
      </p>
      <p v-for="(line, at) in leftOut" :key="at">{{ line }}</p>
    </div>
    <AppButton
      v-if="me.steers && isOver"
      variant="primary"
      size="large"
      block
      :icon="Trophy"
      @click="handle.command({ type: 'endEvening', after: room.matches })"
    >
      {{ t('room-end-evening') }}
    </AppButton>
    <AppButton
      v-else-if="me.steers"
      variant="primary"
      size="large"
      block
      :icon="Play"
      :why="why"
      @click="handle.start({ teach: true })"
    >
      {{ t('lobby-start') }}
    </AppButton>
    <WaitingLine v-else class="waiting">{{ waitingFor }}</WaitingLine>
  </div>
</template>

<style scoped>
.notes {
  font-size: var(--text-s);
  line-height: 1.3;
  text-align: center;
  overflow-wrap: anywhere;
}

.notes :deep(p) {
  margin-bottom: var(--space-2);
}

.waiting {
  justify-content: center;
  min-height: 44px;
}
</style>
