<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppNotice from '../../../../ui/AppNotice.vue'
import { useFreshTally } from '../clock'
import RoundWord from '../codes/RoundWord.vue'
import ExchangeLog from '../ExchangeLog.vue'
import SteeringBar from '../SteeringBar.vue'
import PhaseBanner from '../PhaseBanner.vue'
import { decidingTally, ROOMY_PLAYERS, type Play } from '../play'
import TallyBars from '../TallyBars.vue'
import TurnBanner from '../TurnBanner.vue'
import HunchButton from './HunchButton.vue'
import PlaceBoard from './PlaceBoard.vue'
import PlaceSheet from './PlaceSheet.vue'
import PlayerRing from './PlayerRing.vue'
import VoteScene from './VoteScene.vue'

/** The public screen. The default slot and `actions` take the controls of a passed device. */
const { play } = defineProps<{ play: Play }>()
const { match, view } = play

const phase = computed(() => view.phase.is)
const failed = useFreshTally(play)
const tally = computed(() => failed.value ?? decidingTally(view))
const typed = view.options.questions === 'typed'
</script>

<template>
  <div class="table" :class="{ crowded: view.round.dealt.length > ROOMY_PLAYERS }">
    <VoteScene v-if="phase === 'vote'" class="scene" :play />
    <div v-else class="main">
      <RoundWord :play />
      <AppNotice v-if="match.seat !== null && view.hunches && !$slots.actions" tone="info">
        {{ t('spyfall-watching') }}
      </AppNotice>
      <PlayerRing class="players" :play />
      <TurnBanner v-if="phase === 'questions'" :play />
      <PhaseBanner v-else :play />
      <slot />
      <ExchangeLog v-if="typed && phase !== 'reveal'" class="exchanges" :play />
    </div>
    <div v-if="phase !== 'vote'" class="side">
      <section v-if="tally" class="count">
        <h3>
          {{
            tally.accused
              ? t('spyfall-accused', { name: play.name(tally.accused) })
              : t('spyfall-no-majority')
          }}
        </h3>
        <TallyBars :play :tally />
      </section>
      <PlaceBoard class="places" :places="view.places" />
    </div>
    <div class="foot button-row">
      <span :class="phase === 'vote' ? 'always' : 'sheet'"><PlaceSheet :play /></span>
      <HunchButton v-if="!$slots.actions" :play />
      <slot name="actions" />
      <SteeringBar :play />
    </div>
  </div>
</template>

<style scoped src="../buttonRow.css"></style>
<style scoped>
.table {
  display: grid;
  flex: 1 0 auto;
  grid-template: 1fr auto / minmax(0, 1.25fr) minmax(0, 1fr);
  gap: 0.6em 1em;
  padding: 0.6em 1em;
  font-size: max(0.875rem, min(1.9cqw, 2.7cqh));
}
.main,
.side {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  min-width: 0;
}
.scene {
  grid-area: 1 / 1 / -2 / -1;
}
.always {
  display: contents;
}
.players {
  flex: 3 0 12.5rem;
}
.exchanges {
  flex: 0 0 min(16em, 32cqh);
  font-size: max(0.8125rem, 0.72em);
}
.places {
  flex: 1 0 6em;
}
.count {
  padding: 0.6em 0.9em;
  border-radius: var(--radius-l);
  background: var(--surface);
}
h3 {
  margin: 0 0 0.3em;
  font-family: var(--font-display);
  font-size: 1.25em;
}
.foot {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  align-items: center;
  justify-content: center;
  gap: var(--space-2) var(--space-4);
}
.sheet {
  display: none;
}
@container stage (orientation: landscape) and (width >= 600px) {
  .crowded {
    grid-template-columns: minmax(0, 1.7fr) minmax(0, 1fr);
  }
}
@container stage (orientation: portrait) {
  .table {
    grid-template: 1.7fr 1fr auto / minmax(0, 1fr);
    font-size: max(0.875rem, min(2.6cqw, 2cqh));
  }
  .exchanges {
    flex-basis: min(16em, 23cqh);
  }
}
@container stage (width < 600px) {
  .table {
    grid-template: 1fr auto auto / minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
    font-size: clamp(0.875rem, 4.2cqw * var(--grow), 1rem);
  }
  .places {
    display: none;
  }
  .sheet {
    display: contents;
  }
  .foot {
    gap: var(--space-2) var(--space-1);
  }
}
</style>
