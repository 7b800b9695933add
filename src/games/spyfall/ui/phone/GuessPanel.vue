<script setup lang="ts">
import { computed, ref } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import { mayGuess } from '../../rules/state'
import { toggled, type Marks } from '../marks'
import PhaseBanner from '../PhaseBanner.vue'
import PlaceList from '../PlaceList.vue'
import { decidingTally, type Play } from '../play'
import TallyBars from '../TallyBars.vue'

const props = defineProps<{ play: Play; marks: Marks }>()
const { play, marks } = props
const { view } = play

const picked = ref<number | null>(null)
const tally = computed(() => decidingTally(view))
const guessing = computed(
  () => view.card?.spy === true && view.guess === null && mayGuess(view, play.match.seat),
)
const decoy = computed(() => (view.card?.spy ? view.card.decoy?.place : undefined))
const headline = computed(() => {
  if (guessing.value)
    return decoy.value === undefined ? 'Pick the location' : 'You are the spy! Pick the location'
  if (view.guess === null) return undefined
  return view.round.spies > 2 ? 'Waiting for the other spies' : 'Waiting for the other spy'
})

function tap(place: number): void {
  if (guessing.value) picked.value = place
  else marks.places = toggled(marks.places, place)
}
</script>

<template>
  <!-- Everyone has the list here, so the spy's phone looks like the rest until a pick is made. -->
  <PhaseBanner :play :headline />
  <div class="list">
    <TallyBars v-if="tally" class="count" :play :tally />
    <PlaceList
      :places="view.places"
      :crossed="marks.places"
      :guessing
      :picked
      :struck="decoy"
      @tap="tap"
    />
  </div>
  <AppButton
    v-if="guessing && picked !== null"
    variant="primary"
    block
    @click="play.send({ type: 'guess', place: picked })"
  >
    Confirm: {{ view.places[picked]?.name }}
  </AppButton>
</template>

<style scoped>
.list {
  flex: 1 0 calc(8rem * var(--grow));
  margin-inline: calc(-1 * var(--space-1));
  padding: var(--space-1);
  overflow-y: auto;
  contain: size;
}
.count {
  margin-bottom: var(--space-3);
  font-size: var(--text-s);
}
</style>
