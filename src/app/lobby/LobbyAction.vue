<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import AppButton from '../../ui/AppButton.vue'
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

/** The second half of a double tap must not press whatever the first half puts in its place. */
function dropSecondTap(event: MouseEvent): void {
  if (event.detail < 2) return
  event.stopPropagation()
  event.preventDefault()
}

function start(): void {
  addEventListener('click', dropSecondTap, { capture: true, once: true })
  void props.handle.start()
}
</script>

<template>
  <div class="lobby-action">
    <div class="notes muted">
      <slot />
      <p v-for="line in leftOut" :key="line">{{ line }}</p>
    </div>
    <AppButton
      v-if="me.steers"
      variant="primary"
      size="large"
      block
      :icon="Play"
      :why="why"
      @click="start"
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
