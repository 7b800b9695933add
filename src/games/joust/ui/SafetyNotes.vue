<script setup lang="ts">
import { Expand, HandGrab, Smartphone } from '@lucide/vue'

const NOTES = [
  { icon: Expand, words: 'Clear some space' },
  { icon: HandGrab, words: 'Hold on tight' },
  { icon: Smartphone, words: 'Phones stay in the hand' },
]
</script>

<template>
  <ul class="safety">
    <li v-for="{ icon, words } in NOTES" :key="words">
      <component :is="icon" aria-hidden="true" />
      {{ words }}
    </li>
  </ul>
</template>

<style scoped>
.safety {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.5em;
  padding: 0;
  font-weight: 600;
  line-height: 1.15;
  list-style: none;
  text-align: center;
}

li {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.35em;
}

svg {
  width: 1.8em;
  height: 1.8em;
  color: var(--accent-text);
}
</style>
