<script setup lang="ts">
import type { SeatId } from '../../../engine/player'
import { t } from '../../../language/t'
import FieldGroup from '../../../ui/FieldGroup.vue'
import PlayerToken from '../../../ui/PlayerToken.vue'
import { ROOMY_CHOICES, type Play } from './play'

const MAX_IN_THREE_COLUMNS = 12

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
  <FieldGroup
    :label="legend"
    :class="{
      large,
      few: seats.length <= 4,
      many: large && seats.length >= ROOMY_CHOICES,
      crowd: large && seats.length > MAX_IN_THREE_COLUMNS,
    }"
  >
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
            <bdi>{{ play.name(seat) }}</bdi>{{ ' ' }}
            <small v-if="play.match.player(seat).presence === 'dropped'">{{
              t('spyfall-away')
            }}</small>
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
  font-size: clamp(var(--text-xs), 3.8cqw * var(--grow), var(--text-l));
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
/* A small phone shows them all at once. The number becomes a stripe. */
@container stage (width < 480px) and (height < 700px) {
  :root:not([data-large]) .many ul {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2px;
  }
}
@container stage (width < 480px) {
  :root:not([data-large]) .crowd ul {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 2px;
  }
  :root:not([data-large]) .many button {
    position: relative;
    min-height: max(var(--target), 7.5cqh);
    padding-block: 0;
    padding-inline: 1.3em 2px;
    border-radius: var(--radius-s);
    font-size: max(0.75rem, 3.4cqw);
    font-weight: 500;
    line-height: 1;
  }
  :root:not([data-large]) .many .player-token {
    position: absolute;
    inset-block: 0;
    inset-inline-start: 0;
    width: 1.4em;
    height: 100%;
    border-radius: 0;
    border-start-start-radius: var(--radius-s);
    border-end-start-radius: var(--radius-s);
    box-shadow: none;
    font-size: 0.8em;
  }
}
small {
  font-style: italic;
  font-weight: 400;
}
</style>
