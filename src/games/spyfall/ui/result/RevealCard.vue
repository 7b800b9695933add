<script setup lang="ts">
import SpyfallEmblem from '../SpyfallEmblem.vue'

defineProps<{ label: string; icon: string; shown: boolean }>()
</script>

<template>
  <div class="reveal" :class="{ shown }">
    <div class="face">
      <span class="icon" aria-hidden="true">{{ icon }}</span>
      <div>
        <h3>{{ label }}</h3>
        <slot />
      </div>
    </div>
    <SpyfallEmblem v-if="!shown" class="back" />
  </div>
</template>

<style scoped>
.reveal {
  display: grid;
  align-items: center;
  padding: 0.6em 1em;
  border-radius: var(--radius-l);
  outline: 1px solid;
  outline-offset: -6px;
  background: var(--accent);
  color: var(--on-accent);
}
.reveal > * {
  grid-area: 1 / 1;
}
.shown {
  outline-color: var(--accent);
  background: var(--paper);
  box-shadow: 0 0 0 1px var(--line);
  color: var(--ink);
}
.face {
  display: flex;
  align-items: center;
  gap: 0.8em;
  min-width: 0;
  overflow-wrap: anywhere;
}
:root[data-large] .face {
  flex-wrap: wrap;
  row-gap: 0;
}
.reveal:not(.shown) .face {
  visibility: hidden;
}
.icon,
.back {
  font-size: 2.6em;
  line-height: 1.1;
}
.back {
  justify-self: center;
}
h3 {
  margin: 0;
  color: var(--ink-muted);
  font-family: var(--font-body);
  font-size: 0.85em;
  font-weight: 600;
}
@media (prefers-reduced-motion: no-preference) {
  .shown {
    animation: turn var(--motion-long) ease-out;
  }
}
@keyframes turn {
  from {
    rotate: x 90deg;
  }
}
</style>
