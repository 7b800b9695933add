<script setup lang="ts">
import { computed, useId } from 'vue'
import { t } from '../../../../language/t'
import { playerColour } from '../../../../ui/playerColour'
import type { Card } from '../../rules/shapes'
import PartCrest from '../PartCrest.vue'
import { SHIELD_PATH, SUIT_PATHS } from '../heraldry'

/** Each shows once health is down to its figure. */
const CRACKS = [
  { health: 75, path: 'M84 4 70 20l8 7-13 13M78 27l14 6' },
  { health: 50, path: 'M0 40l16 6-4 10 16 7-2 12M16 46l8-12-6-12 8-16' },
  { health: 25, path: 'M100 56 80 60l-4 12-14-2-6 12-9 2 3 16M50 0l-6 14 9 9-7 12' },
]

const { card } = defineProps<{ card: Card; number: number }>()

const clip = useId()
const shape = computed(() => SUIT_PATHS[card.team ?? -1] ?? SHIELD_PATH)
const cracks = computed(() => CRACKS.filter(({ health }) => card.health <= health))
</script>

<template>
  <div class="arms">
    <PartCrest class="crest" :part="card.part" />
    <div class="shield">
      <svg viewBox="-3 -3 106 106" aria-hidden="true">
        <clipPath :id="clip"><path :d="shape" /></clipPath>
        <path class="face" :d="shape" />
        <g :clip-path="`url(#${clip})`">
          <path
            v-for="{ path } in cracks"
            :key="path"
            class="crack"
            :d="path"
            data-testid="crack"
          />
        </g>
      </svg>
      <h2
        :class="{ wide: number > 9 }"
        :style="{ color: playerColour(number) }"
        data-testid="own-number"
      >
        <span class="visually-hidden">{{ `${t('joust-player-label')} ` }}</span>{{ number }}
      </h2>
    </div>
  </div>
</template>

<style scoped>
.arms {
  --size: min(92cqw, 92cqh);
  display: flex;
  flex-direction: column;
  align-items: center;
}

.crest {
  z-index: 1;
  width: min(56cqw, 40cqh);
  margin-bottom: max(-7cqw, -5cqh);
}

.crest + .shield {
  --size: min(84cqw, 60cqh);
}

.shield {
  display: grid;
  place-items: center;
  width: var(--size);
}

.shield > * {
  grid-area: 1 / 1;
}

.shield svg {
  width: 100%;
  stroke: var(--paper);
  stroke-linejoin: round;
}

.face {
  fill: var(--ink);
  stroke-width: 3.5;
}

.crack {
  fill: none;
  stroke-width: 3;
}

h2 {
  margin-top: -0.08em;
  font-size: calc(var(--size) * 0.58);
  font-weight: 800;
  line-height: 1;
  white-space: nowrap;
  paint-order: stroke;
  -webkit-text-stroke: 0.1em var(--ink);
}

.wide {
  font-size: calc(var(--size) * 0.44);
}
</style>
