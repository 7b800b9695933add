<script setup lang="ts">
import { onScopeDispose, ref, watch } from 'vue'
import type { JoinedHandle } from './joined'

const SECOND_MS = 1000
/** The clock offset may be a little out, which must not show as a countdown. */
const SHORTEST_COUNTDOWN_MS = 250

const props = defineProps<{ handle: JoinedHandle }>()

const seconds = ref(0)
let timer: ReturnType<typeof setTimeout> | undefined

function count(): void {
  clearTimeout(timer)
  const leftMs = props.handle.client.resumesIn() ?? 0
  if (seconds.value === 0 && leftMs < SHORTEST_COUNTDOWN_MS) return
  seconds.value = Math.ceil(leftMs / SECOND_MS)
  if (leftMs > 0) timer = setTimeout(count, leftMs % SECOND_MS || SECOND_MS)
}

watch(() => props.handle.room.value.clock, count, { immediate: true })
onScopeDispose(() => clearTimeout(timer))
</script>

<template>
  <div v-if="seconds > 0" class="countdown" data-testid="resume-countdown">
    <p>
      Playing on in <strong class="display tabular">{{ seconds }}</strong>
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
