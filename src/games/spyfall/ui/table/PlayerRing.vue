<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import type { Play } from '../play'
import RoundClock from '../RoundClock.vue'
import RingSeat from './RingSeat.vue'
import { seating, seatsAcross } from './seating'

const { play } = defineProps<{ play: Play }>()
const spots = computed(() => seating(play.view.round.dealt.length))
const across = computed(() => seatsAcross(spots.value.length))
</script>

<template>
  <div class="ring" :style="{ '--across': across }">
    <div class="felt">
      <RoundClock class="time" :play />
      <p class="muted">
        {{
          t('spyfall-round-and-spies', {
            number: play.view.round.number,
            count: play.view.round.spies,
          })
        }}
      </p>
    </div>
    <ul :aria-label="t('spyfall-players')">
      <RingSeat
        v-for="(seat, index) in play.view.round.dealt"
        :key="seat"
        :play
        :seat
        :crowded="across > seatsAcross(0)"
        :style="{ left: `${spots[index]?.x}%`, top: `${spots[index]?.y}%` }"
      />
    </ul>
  </div>
</template>

<style scoped>
.ring {
  position: relative;
  container-type: size;
}
.felt {
  position: absolute;
  inset: calc(50% / var(--across));
  display: grid;
  place-content: center;
  justify-items: center;
  border: 2px solid var(--line);
  border-radius: 24cqmin;
}
.time {
  font-size: min(17.5cqw, 32cqh);
}
p {
  margin: 0;
  font-size: max(0.75rem, min(3cqw, 5cqh));
}
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>
