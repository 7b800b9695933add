<script setup lang="ts">
import type { SeatId } from '../../../../engine/player'
import { t } from '../../../../language/t'
import { toggled, type Marks } from '../marks'
import PlaceList from '../PlaceList.vue'
import { othersOf, type Play } from '../play'
import PlayerChoices from '../PlayerChoices.vue'

const props = defineProps<{ play: Play; marks: Marks }>()
const { marks } = props

function crossPlace(place: number): void {
  marks.places = toggled(marks.places, place)
}

function crossPlayer(seat: SeatId): void {
  marks.players = toggled(marks.players, seat)
}
</script>

<template>
  <div class="stack">
    <p class="muted">{{ t('spyfall-cross-off') }}</p>
    <PlaceList :places="play.view.places" :crossed="marks.places" @tap="crossPlace" />
    <PlayerChoices
      :play
      :legend="t('spyfall-players')"
      :seats="othersOf(play)"
      :pressed="marks.players"
      crossing
      @tap="crossPlayer"
    />
  </div>
</template>
