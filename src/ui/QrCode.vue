<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const props = defineProps<{ text: string; label: string }>()

const QUIET_ZONE_MODULES = 3

const symbol = computed(() => encode(props.text, { ecc: 'M', border: QUIET_ZONE_MODULES }))

/** One rectangle for each run of dark modules, all in one path so that no seams show. */
const path = computed(() =>
  symbol.value.data
    .flatMap((row, y) => {
      const runs = row.map(Number).join('').matchAll(/1+/g)
      return Array.from(runs, (run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`)
    })
    .join(''),
)
</script>

<template>
  <svg
    class="qr-code"
    role="img"
    :aria-label="label"
    :viewBox="`0 0 ${symbol.size} ${symbol.size}`"
    shape-rendering="crispEdges"
  >
    <!-- Black on white in both themes: cameras read that best. -->
    <rect :width="symbol.size" :height="symbol.size" fill="#fff" />
    <path :d="path" fill="#000" />
  </svg>
</template>

<style scoped>
/* No specificity, so that any class of the parent's sets the size. */
:where(.qr-code) {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  border-radius: var(--radius-s);
  forced-color-adjust: none;
}
</style>
