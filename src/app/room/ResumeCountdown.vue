<script setup lang="ts">
import { useResumeSeconds } from '../../games/kit/ui/time'
import type { RoomHandle } from '../../session/handle'
import AppSentence from '../../ui/AppSentence.vue'

const { handle } = defineProps<{ handle: RoomHandle }>()
const seconds = useResumeSeconds(handle, () => handle.room.value.clock)
</script>

<template>
  <div v-if="seconds > 0" class="countdown" data-testid="resume-countdown">
    <p>
      <AppSentence message="room-playing-in">
        <template #seconds
          ><strong class="display tabular">{{ seconds }}</strong></template
        >
      </AppSentence>
    </p>
  </div>
</template>

<style scoped>
.countdown {
  position: absolute;
  inset: 0;
  z-index: 20;
  display: grid;
  place-items: center;
  pointer-events: none;
}

p {
  display: grid;
  justify-items: center;
  padding: var(--space-5) var(--space-7);
  border-radius: var(--radius-l);
  background: var(--paper);
  color: var(--ink);
  box-shadow: 0 0 0 100vmax rgb(0 0 0 / 0.45);
}

strong {
  font-size: clamp(5rem, 24vmin, 14rem);
  line-height: 1;
}
</style>
