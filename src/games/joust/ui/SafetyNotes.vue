<script setup lang="ts">
import { Expand, HandGrab, Smartphone } from '@lucide/vue'
import { t } from '../../../language/t'

const NOTES = [
  { icon: Expand, id: 'joust-safety-space' },
  { icon: HandGrab, id: 'joust-safety-grip' },
  { icon: Smartphone, id: 'joust-safety-hand' },
] as const
</script>

<template>
  <ul class="safety">
    <li v-for="{ icon, id } in NOTES" :key="id">
      <component :is="icon" aria-hidden="true" />
      {{ t(id) }}
    </li>
  </ul>
</template>

<style scoped>
.safety {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5em;
  padding: 0;
  font-weight: 600;
  line-height: 1.15;
  list-style: none;
  overflow-wrap: anywhere;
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
