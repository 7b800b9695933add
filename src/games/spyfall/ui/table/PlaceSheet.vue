<script setup lang="ts">
import LocationSheet from '../LocationSheet.vue'
import type { Play } from '../play'
import { PLAIN_ICON } from '../words'

defineProps<{ play: Play }>()
</script>

<template>
  <LocationSheet :play>
    <ul aria-label="Locations" tabindex="0">
      <li v-for="place in play.view.places" :key="place.name">
        <span aria-hidden="true">{{ place.icon ?? PLAIN_ICON }}</span> {{ place.name }}
      </li>
    </ul>
  </LocationSheet>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  columns: 8.5rem;
  font-size: var(--text-s);
  list-style: none;
}
li {
  padding-block: var(--space-1);
  break-inside: avoid;
  overflow-wrap: anywhere;
}
</style>
