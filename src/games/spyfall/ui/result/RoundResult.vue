<script setup lang="ts">
import { computed } from 'vue'
import { listNames } from '../../../../ui/format'
import { WINNERS } from '../../rules/state'
import { decidingTally, type Play } from '../play'
import TallyBars from '../TallyBars.vue'
import { PLAIN_ICON, resultLines, SPY_ICON } from '../words'
import NextRound from './NextRound.vue'
import RevealCard from './RevealCard.vue'
import ScoreSheet from './ScoreSheet.vue'
import { STAGES, useStage } from './staging'

const { play } = defineProps<{ play: Play }>()
const { view } = play

const result = computed(() => (view.phase.is === 'result' ? view.phase : null))
const stage = useStage(play.match.now() - (result.value?.at ?? 0))
const lines = computed(() => result.value && resultLines(view, result.value, play.name))
const place = computed(() => result.value && view.places[result.value.place])
const spies = computed(() =>
  Object.keys(result.value?.cards ?? {}).filter((seat) => result.value?.cards[seat]?.spy),
)
// A vote that settled nothing is shown too, if it earned someone a point.
const tally = computed(() => (result.value?.accusers.length ? view.tally : decidingTally(view)))
</script>

<template>
  <div v-if="result && lines && place" class="result" data-testid="result">
    <header>
      <h2 class="display">{{ lines.headline }}</h2>
      <p class="muted">
        {{ lines.detail }}
        <template v-if="!WINNERS[result.ending]">This round is not scored.</template>
      </p>
    </header>
    <div class="story">
      <RevealCard :label="spies.length > 1 ? 'The spies' : 'The spy'" :icon="SPY_ICON" shown>
        <p class="answer display" data-testid="result-spy">{{ listNames(spies.map(play.name)) }}</p>
      </RevealCard>
      <RevealCard
        label="The location"
        :icon="place.icon ?? PLAIN_ICON"
        :shown="stage >= STAGES.location"
      >
        <p class="answer display" data-testid="result-location">{{ place.name }}</p>
        <p v-for="(guess, spy) in result.guesses" :key="spy" class="guess" data-testid="guess">
          {{ play.name(spy) }} guessed {{ view.places[guess]?.name }}
        </p>
      </RevealCard>
      <TallyBars v-if="tally" class="count" :play :tally />
    </div>
    <div class="scores"><ScoreSheet v-if="stage >= STAGES.scores" :play :result /></div>
    <NextRound class="foot" :play />
  </div>
</template>

<style scoped>
.result {
  display: grid;
  flex: 1 0 auto;
  grid-template: auto auto 1fr auto / minmax(0, 1fr);
  gap: 0.7em 1.5em;
  padding: 0.6em 0.75em 0;
  font-size: max(0.95rem, min(2.6cqw, 1.9cqh));
}
header {
  text-align: center;
}
h2,
p {
  margin: 0;
  line-height: 1.2;
}
h2 {
  font-size: 1.9em;
}
.story {
  display: grid;
  align-content: center;
  gap: 0.6em;
}
.answer {
  font-size: 1.4em;
}
.guess,
.count {
  font-size: 0.9em;
}
.foot {
  position: sticky;
  bottom: 0;
  padding-block: var(--space-2);
  background: var(--bg);
}
@container stage (width >= 640px) and (orientation: landscape) {
  .result {
    grid-template: auto 1fr auto / repeat(2, minmax(0, 1fr));
    padding-inline: 4cqw;
    font-size: max(0.875rem, min(2.1cqw, 3cqh));
  }
  header,
  .foot {
    grid-column: 1 / -1;
  }
  .scores {
    display: grid;
  }
  .answer {
    font-size: 1.7em;
  }
}
</style>
