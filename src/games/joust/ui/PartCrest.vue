<script setup lang="ts">
import { computed } from 'vue'
import type { PartId } from '../rules/ids'
import { partName, PARTS } from './sides'

const { part } = defineProps<{ part: PartId | null }>()

const crest = computed(() => part && PARTS[part].crest)
</script>

<template>
  <svg
    v-if="part && crest"
    class="crest"
    viewBox="-5 -5 110 110"
    role="img"
    :aria-label="partName(part)"
    data-testid="crest"
  >
    <path :d="crest.path" :style="{ fill: crest.colour }" />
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
