<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../language/t'
import IconButton from '../../ui/IconButton.vue'
import type { RoomHandle } from '../../session/handle'
import { isPaused } from './roomFacts'

const props = defineProps<{ handle: RoomHandle }>()

const { room } = props.handle
const paused = computed(() => isPaused(room.value))

function toggle(match: number): void {
  const pausedAt = room.value.clock.floor
  props.handle.command(
    paused.value ? { type: 'resume', match, pausedAt } : { type: 'pause', match },
  )
}
</script>

<template>
  <IconButton
    v-if="room.match && !room.match.finished"
    class="pause"
    :class="{ paused }"
    :icon="paused ? Play : Pause"
    :label="t(paused ? 'room-resume' : 'room-pause')"
    @click="toggle(room.match.id)"
  />
</template>

<style scoped>
.pause.paused,
.pause.paused:enabled:hover {
  background: var(--brass-face);
  color: var(--on-brass-face);
}
</style>
