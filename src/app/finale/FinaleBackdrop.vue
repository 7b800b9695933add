<script setup lang="ts">
import { playerColour } from '../../ui/playerColour'
import { bunting, sunburst } from './ornaments'

defineProps<{ cheering: boolean }>()

const SWAGS = 9
const SWAG = 100
const CONFETTI = 48
/** Its multiples spread evenly, and in no order that the eye can follow. */
const GOLDEN = 0.618034

const { string, flags } = bunting(SWAGS, SWAG)
const rays = sunburst(100)
const confetti = Array.from({ length: CONFETTI }, (_, index) => ({
  left: `${((index * GOLDEN) % 1) * 100}%`,
  backgroundColor: playerColour(index + 1),
  animationDelay: `${(index * 37) % 900}ms`,
  animationDuration: `${2200 + ((index * 211) % 1300)}ms`,
}))
</script>

<template>
  <div class="backdrop" aria-hidden="true">
    <svg class="rays" viewBox="-50 -50 100 100" preserveAspectRatio="xMidYMid slice">
      <path :d="rays" />
    </svg>
    <svg class="bunting" :viewBox="`0 0 ${SWAGS * SWAG} 26`" preserveAspectRatio="xMidYMin slice">
      <path class="string" :d="string" />
      <path
        v-for="{ path, colour } in flags"
        :key="path"
        :d="path"
        :style="{ fill: `var(${colour})` }"
      />
    </svg>
    <template v-if="cheering">
      <span v-for="(style, index) in confetti" :key="index" :style="style" />
    </template>
  </div>
</template>

<style scoped>
.backdrop {
  position: absolute;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

svg {
  position: absolute;
  width: 100%;
}

.rays {
  height: 100%;
  fill: var(--surface);
}

.bunting {
  height: var(--bunting);
  stroke: var(--shadow);
  stroke-width: 0.4;
}

.string {
  fill: none;
  stroke: var(--line-strong);
  stroke-width: 0.6;
}

span {
  position: absolute;
  top: -2em;
  z-index: 1;
  width: 0.55em;
  height: 0.9em;
  animation: fall ease-in;
}

@keyframes fall {
  to {
    transform: translate(2em, calc(100vh + 4em)) rotate3d(1, 1, 1, 900deg);
  }
}
</style>
