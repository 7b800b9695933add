<script setup lang="ts">
import { playerColour } from './playerColour'

/** Its size follows the text around it, so it grows with a table's screen. */
defineProps<{ number: number; size?: 'small' | 'medium' | 'large' }>()
</script>

<template>
  <span
    class="player-token"
    :class="size && `is-${size}`"
    :style="{ backgroundColor: playerColour(number) }"
    :data-number="number || '?'"
    aria-hidden="true"
  />
</template>

<style scoped>
.player-token {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 2.1em;
  height: 2.1em;
  border-radius: 50%;
  /* The rim and the thickness of a wooden counter. */
  box-shadow:
    inset 0 0 0 0.08em #0000004d,
    inset 0 0 0 0.2em #ffffff59,
    0 0.12em 0 var(--shadow);
  color: var(--on-player);
  font: 700 0.9em / 1 var(--font-display);
  vertical-align: middle;
}

/* Drawn, not written, so that a copied or spoken name does not begin with a number. */
.player-token::before {
  content: attr(data-number);
}

.is-small {
  font-size: 0.72em;
}

.is-large {
  font-size: 1.5em;
}
</style>
