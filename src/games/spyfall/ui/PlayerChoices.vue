<script setup lang="ts">
import type { SeatId } from '../../../engine/player'
import FieldGroup from '../../../ui/FieldGroup.vue'
import PlayerToken from '../../../ui/PlayerToken.vue'
import type { Play } from './play'

/** `pressed` makes toggles of the buttons: chosen ones, or with `crossing`, crossed-off ones. */
defineProps<{
  play: Play
  legend: string
  seats: readonly SeatId[]
  pressed?: readonly SeatId[]
  crossing?: boolean
  large?: boolean
}>()
defineEmits<{ tap: [seat: SeatId] }>()
</script>

<template>
  <FieldGroup :label="legend" :class="{ large, few: seats.length <= 4 }">
    <ul>
      <li v-for="seat in seats" :key="seat">
        <button
          type="button"
          :class="pressed?.includes(seat) && (crossing ? 'crossed' : 'chosen')"
          :aria-label="play.name(seat)"
          :aria-pressed="pressed?.includes(seat)"
          @click="$emit('tap', seat)"
        >
          <PlayerToken :number="play.match.player(seat).number" />
          <span class="label">
            {{ play.name(seat) }}
            <small v-if="play.match.player(seat).presence === 'dropped'">away</small>
          </span>
        </button>
      </li>
    </ul>
  </FieldGroup>
</template>

<style scoped src="./choices.css"></style>
<style scoped>
ul {
  margin-top: var(--space-1);
}
.large button {
  min-height: clamp(3rem, 9cqh, 4.25rem);
  font-size: clamp(var(--text-xs), 3.8cqw, var(--text-l));
  font-weight: 600;
}
@container stage (height >= 640px) {
  .large.few ul {
    grid-template-columns: 1fr;
  }
  .large.few button {
    min-height: 9cqh;
    padding-inline: var(--space-4);
    font-size: var(--text-l);
  }
}
small {
  font-style: italic;
  font-weight: 400;
}
</style>
