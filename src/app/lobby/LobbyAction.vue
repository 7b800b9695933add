<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import type { GameManifest } from '../../games/manifest'
import AppButton from '../../ui/AppButton.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import type { JoinedHandle } from '../room/joined'
import { whoIsLeftOut, whyNotStart } from './readiness'
import { ignoreSecondTap } from './secondTap'

const props = defineProps<{ handle: JoinedHandle; manifest?: GameManifest }>()
const emit = defineEmits<{ start: [] }>()

const { room, me } = props.handle
const why = computed(() => whyNotStart(room.value.players, props.manifest))
const leftOut = computed(() =>
  props.manifest ? whoIsLeftOut(room.value.players, props.manifest) : [],
)
const waitingFor = computed(() => {
  const host = room.value.players.find(({ id }) => id === room.value.hostSeat)?.name ?? 'the host'
  if (!props.manifest) return `Waiting for ${host} to choose a game.`
  return why.value ?? `Waiting for ${host} to start.`
})

function start(): void {
  ignoreSecondTap()
  emit('start')
}
</script>

<template>
  <div class="lobby-action">
    <div class="notes muted">
      <slot />
      <p v-for="line in leftOut" :key="line">{{ line }}</p>
    </div>
    <AppButton
      v-if="me.host"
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
