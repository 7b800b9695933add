<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import { plural } from '../../ui/format'
import WaitingLine from '../../ui/WaitingLine.vue'
import type { RoomHandle } from '../../session/handle'
import { whoIsLeftOut, whyNotStart } from './readiness'

const props = defineProps<{ handle: RoomHandle }>()

const { room, me, chosen: manifest } = props.handle
const why = computed(() => whyNotStart(room.value.players, manifest.value))
const leftOut = computed(() =>
  manifest.value ? whoIsLeftOut(room.value.players, manifest.value) : [],
)
const waitingFor = computed(() => {
  const { players, remote, hostSeat, game } = room.value
  const name = players.find(({ id }) => id === (remote ?? hostSeat))?.name ?? 'the host'
  if (!manifest.value)
    return game ? 'Waiting for your update.' : `Waiting for ${name} to choose a game.`
  return why.value ?? `Waiting for ${name} to start.`
})
</script>

<template>
  <div class="lobby-action">
    <div class="notes muted">
      <slot />
      <p v-if="room.carriesOn > 0 && manifest?.id === room.game">
        The scores carry on from {{ plural(room.carriesOn, 'round') }} so far.
      </p>
      <p v-for="line in leftOut" :key="line">{{ line }}</p>
    </div>
    <AppButton
      v-if="me.steers"
      variant="primary"
      size="large"
      block
      :icon="Play"
      :why="why"
      @click="handle.start()"
    >
      Start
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
