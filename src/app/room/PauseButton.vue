<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '../../ui/IconButton.vue'
import type { JoinedHandle } from './joined'
import { isPaused } from './roomFacts'

const props = defineProps<{ handle: JoinedHandle }>()

const { room } = props.handle
const paused = computed(() => isPaused(room.value))
</script>

<template>
  <IconButton
    v-if="room.match && !room.match.finished"
    class="pause"
    :class="{ paused }"
    :icon="paused ? Play : Pause"
    :label="paused ? 'Resume' : 'Pause'"
    @click="handle.command({ type: paused ? 'resume' : 'pause' })"
  />
</template>

<style scoped>
.pause.paused,
.pause.paused:enabled:hover {
  background: var(--brass-face);
  color: var(--on-brass-face);
}
</style>
