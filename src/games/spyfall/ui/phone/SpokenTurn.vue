<script setup lang="ts">
import { computed } from 'vue'
import type { SeatId } from '../../../../engine/player'
import { t } from '../../../../language/t'
import { toggled, type Marks } from '../marks'
import { askAloud, othersOf, type Play } from '../play'
import PlayerChoices from '../PlayerChoices.vue'

const props = defineProps<{ play: Play; marks: Marks }>()
const { play, marks } = props

const asking = computed(() => play.view.turn?.asker === play.match.seat)
const others = computed(() => othersOf(play))

function cross(seat: SeatId): void {
  marks.players = toggled(marks.players, seat)
}
</script>

<template>
  <!-- Both sets of buttons stay laid out in one place, so a turn changes only which is painted. -->
  <div class="turn">
    <div class="spoken" :class="{ asking }">
      <div class="ask">
        <PlayerChoices
          :play
          :legend="t('spyfall-ask-whom')"
          :seats="others"
          large
          @tap="askAloud(play, $event)"
        />
      </div>
      <div class="notes">
        <PlayerChoices
          :play
          :legend="t('spyfall-cross-trusted')"
          :seats="others"
          :pressed="marks.players"
          crossing
          large
          @tap="cross"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.turn {
  position: relative;
  flex: 1 0 7rem;
  margin-inline: calc(-1 * var(--space-1));
}
.spoken {
  position: absolute;
  inset: 0;
  display: grid;
  padding: var(--space-1);
  overflow-y: auto;
  contain: strict;
}
:root[data-large] .turn {
  flex-basis: auto;
}
:root[data-large] .spoken {
  position: static;
  contain: none;
}
.spoken > div {
  grid-area: 1 / 1;
}
.ask {
  --choice-face: var(--paper);
  --choice-text: var(--ink);
  --choice-line: var(--brass);
}
.notes {
  --choice-face: var(--surface);
  color: var(--text-muted);
}
.spoken:not(.asking) > .ask,
.asking > .notes {
  visibility: hidden;
}
/* This is not inherited, so a turn restyles two boxes and none of their buttons. */
@supports (content-visibility: hidden) {
  .spoken:not(.asking) > .ask,
  .asking > .notes {
    visibility: inherit;
    content-visibility: hidden;
    z-index: -1;
  }
}
</style>
