<script setup lang="ts">
import { teamColour } from './sides'
import { teamLabel } from './words'

defineProps<{ team: number }>()
</script>

<template>
  <span class="team-chip" :style="{ background: teamColour(team) }">{{ teamLabel(team) }}</span>
</template>

<style scoped>
.team-chip {
  padding: 0.1em 0.55em;
  border-radius: 1em;
  color: var(--on-player);
  font-weight: 700;
  white-space: nowrap;
}
</style>
