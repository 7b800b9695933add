<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import RoundWord from '../codes/RoundWord.vue'
import type { Play } from '../play'
import SteeringBar from '../SteeringBar.vue'
import HunchButton from '../table/HunchButton.vue'
import PlaceSheet from '../table/PlaceSheet.vue'
import CirclePanel from './CirclePanel.vue'
import SharedClock from './SharedClock.vue'

/** The public screen of a split group. The slot takes a passed device's controls for one circle. */
const { play } = defineProps<{ play: Play }>()
defineSlots<{ default?(props: { play: Play }): unknown }>()
const { match, view } = play

const timed = computed(() =>
  view.circles.findIndex(({ phase }) => phase.is !== 'guess' && phase.is !== 'result'),
)
</script>

<template>
  <div class="table">
    <header>
      <span class="muted">{{ t('spyfall-round', { number: view.round.number }) }}</span>
      <SharedClock v-if="timed >= 0" :key="timed" class="time" :match :at="timed" />
      <RoundWord :play />
    </header>
    <div class="circles" :style="{ '--count': view.circles.length }">
      <CirclePanel v-for="(_, at) in view.circles" :key="at" v-slot="circle" :match :at>
        <slot :play="circle.play" />
      </CirclePanel>
    </div>
    <div class="foot button-row">
      <PlaceSheet :play />
      <HunchButton v-if="!$slots.default" :play />
      <SteeringBar :play beside-circles />
    </div>
  </div>
</template>

<style scoped src="../buttonRow.css"></style>
<style scoped>
.table {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: 0.4em;
  padding: 0.3em 0.6em 0.5em;
  font-size: max(0.9375rem, min(2.3cqw, 2.9cqh));
}
header,
.foot {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-2) var(--space-4);
}
.time {
  font-size: 3.6em;
}
.circles {
  display: grid;
  flex: 1 0 auto;
  gap: 0.5em;
}
@container stage (width >= 640px) {
  .circles {
    grid-template-columns: repeat(var(--count), minmax(0, 1fr));
  }
}
</style>
