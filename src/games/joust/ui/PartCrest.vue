<script setup lang="ts">
import { computed } from 'vue'
import type { PartId } from '../rules/ids'
import { PARTS } from './sides'

const { part } = defineProps<{ part: PartId | null }>()

const look = computed(() => part && PARTS[part])
</script>

<template>
  <svg
    v-if="look?.crest"
    class="crest"
    viewBox="-5 -5 110 110"
    role="img"
    :aria-label="look.name"
    data-testid="crest"
  >
    <path :d="look.crest.path" :style="{ fill: look.crest.colour }" />
  </svg>
</template>

<style scoped>
.crest {
  fill-rule: evenodd;
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 9;
  paint-order: stroke;
}
</style>
