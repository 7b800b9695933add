<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { mayGuess } from '../../rules/state'
import { toggled, type Marks } from '../marks'
import PhaseBanner from '../PhaseBanner.vue'
import PlaceList from '../PlaceList.vue'
import { placeName } from '../places'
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
    return t(decoy.value === undefined ? 'spyfall-pick-place' : 'spyfall-pick-place-spy')
  if (view.guess === null) return undefined
  return t('spyfall-waiting-spies', { spies: Math.max(1, view.round.spies - 1) })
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
    {{ t('spyfall-confirm', { place: placeName(view.places, picked) }) }}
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
