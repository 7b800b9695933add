<script setup lang="ts">
import { playerColour } from '../../../ui/playerColour'

/** A person in a lesson's picture, 44 high, standing at that point. */
const { lean = 0 } = defineProps<{ x: number; y: number; number: number; lean?: number }>()
</script>

<template>
  <g
    :transform="`translate(${x} ${y}) rotate(${lean})`"
    :fill="playerColour(number)"
    stroke="var(--ink)"
    stroke-width="1.5"
  >
    <path d="M-13 0c0-17 5-27 13-27s13 10 13 27z" />
    <circle cy="-35" r="9" />
    <slot />
  </g>
</template>
