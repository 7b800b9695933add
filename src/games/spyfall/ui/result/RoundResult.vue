<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import FitBox from '../../../../ui/FitBox.vue'
import WaitingLine from '../../../../ui/WaitingLine.vue'
import { isOver, WINNERS } from '../../rules/state'
import CircleOutcome from '../circles/CircleOutcome.vue'
import { circlesOf, decidingTally, ROOMY_PLAYERS, type Play } from '../play'
import SteeringBar from '../SteeringBar.vue'
import TallyBars from '../TallyBars.vue'
import { resultLines, revealed, SPY_ICON } from '../words'
import NextRound from './NextRound.vue'
import RevealCard from './RevealCard.vue'
import ScoreSheet from './ScoreSheet.vue'
import { STAGES, useStage } from './staging'
import WhoSaidWhat from './WhoSaidWhat.vue'

const { play } = defineProps<{ play: Play }>()
const { view } = play

const result = computed(() => (view.phase.is === 'result' ? view.phase : null))
const stage = useStage(play.match.now() - (result.value?.at ?? 0))
const lines = computed(() => result.value && resultLines(view, result.value, play.name))
const shown = computed(() => result.value && revealed(view, result.value, play.name))
const place = computed(() => shown.value?.place)
const tally = computed(() =>
  Object.keys(result.value?.ballots ?? {}).length > 0 ? view.tally : decidingTally(view),
)
/** Of several circles, a player's own is told in full, and the rest in brief. */
const hasOwn = computed(() => view.circles.length === 0 || view.card !== null)
const others = computed(() =>
  [...view.circles.keys()].filter((at) => !hasOwn.value || at !== view.circle),
)
const isCrowd = computed(
  () => circlesOf(view).flatMap(({ round }) => round.dealt).length > ROOMY_PLAYERS,
)
const isWhole = computed(() => circlesOf(view).every(isOver))
</script>

<template>
  <div
    v-if="result && lines && shown && place"
    class="result"
    :class="{ crowd: isCrowd }"
    data-testid="result"
  >
    <header v-if="hasOwn">
      <h2 class="display">{{ lines.headline }}</h2>
      <p class="muted">
        {{ lines.detail }}
        <template v-if="!WINNERS[result.ending]">{{ t('spyfall-not-scored') }}</template>
      </p>
    </header>
    <header v-else>
      <h2 class="display">{{ t('spyfall-round', { number: view.round.number }) }}</h2>
    </header>
    <FitBox class="fit" :of="view.circles">
      <div class="story">
        <template v-if="hasOwn">
          <RevealCard :label="t('spyfall-the-spy', { spies: shown.count })" :icon="SPY_ICON" shown>
            <p class="answer display" data-testid="result-spy">
              {{ shown.spies }}
            </p>
            <p v-if="shown.decoy" class="guess" data-testid="decoy">{{ shown.decoy }}</p>
          </RevealCard>
          <RevealCard
            :label="t('spyfall-the-place')"
            :icon="place.icon"
            :shown="stage >= STAGES.location"
          >
            <p class="answer display" data-testid="result-location">
              <bdi>{{ place.name }}</bdi>
            </p>
            <p v-for="(guess, nth) in shown.guesses" :key="nth" class="guess" data-testid="guess">
              {{ t('spyfall-guessed', guess) }}
            </p>
          </RevealCard>
          <TallyBars v-if="tally" class="count" :play :tally />
          <WhoSaidWhat :play :result />
        </template>
        <CircleOutcome v-for="at in others" :key="at" :match="play.match" :at />
      </div>
    </FitBox>
    <div class="scores"><ScoreSheet v-if="stage >= STAGES.scores" :play /></div>
    <NextRound v-if="isWhole" class="foot" :play />
    <div v-else class="foot waiting">
      <WaitingLine>{{ t('spyfall-waiting-circles') }}</WaitingLine>
      <SteeringBar :play />
    </div>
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
.waiting {
  display: grid;
  justify-items: center;
  gap: var(--space-1);
}
@container stage (width >= 640px) {
  .result {
    grid-template-rows: auto 1fr auto auto;
  }
  .fit {
    min-height: 12rem;
    contain: size;
  }
}
@container stage (width >= 640px) and (orientation: landscape) {
  .result {
    grid-template: auto 1fr auto / repeat(2, minmax(0, 1fr));
    padding-inline: 4cqw;
    font-size: max(0.875rem, min(2.1cqw, 3cqh));
  }
  .result.crowd {
    grid-template-columns: minmax(0, 3fr) minmax(0, 5fr);
    padding-inline: 2cqw;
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
