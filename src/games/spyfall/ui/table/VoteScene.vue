<script setup lang="ts">
import { Gavel } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import FittedGrid from '../../../kit/ui/FittedGrid.vue'
import { majorityOf } from '../../rules/vote'
import HandsPanel from '../HandsPanel.vue'
import type { Play } from '../play'
import RoundClock from '../RoundClock.vue'
import { phaseLines, seatStatus } from '../words'

const { play } = defineProps<{ play: Play }>()
const { view } = play

const lines = computed(() => phaseLines(view, play.name))
const voters = computed(() =>
  view.round.players.map(play.match.player).map((one) => ({ ...one, ...seatStatus(view, one) })),
)
</script>

<template>
  <section class="vote">
    <header>
      <Gavel class="gavel" aria-hidden="true" />
      <div class="words" data-testid="phase" data-phase="vote">
        <h2>{{ lines.headline }}</h2>
        <p>
          {{ t('spyfall-vote-detail', { detail: lines.detail, count: majorityOf(voters.length) }) }}
        </p>
      </div>
      <RoundClock class="time" :play />
    </header>
    <HandsPanel v-if="view.options.showOfHands && play.match.steers" :play />
    <FittedGrid v-else :count="voters.length" :label="t('spyfall-players')">
      <li v-for="{ id, name, number, status, done } in voters" :key="id" :class="{ cast: done }">
        <PlayerToken :number />
        <bdi class="name">{{ name }}</bdi>
        <span class="status">{{
          status || (view.options.showOfHands ? '' : t('spyfall-seat-deciding'))
        }}</span>
      </li>
    </FittedGrid>
  </section>
</template>

<style scoped>
.vote {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  min-width: 0;
}
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0 0.8em;
}
.gavel {
  box-sizing: content-box;
  width: 3em;
  height: 3em;
  padding: 0.7em;
  border-radius: 50%;
  background: var(--accent);
  color: var(--on-accent);
}
.words {
  flex: 1 1 9em;
  min-width: 0;
}
h2 {
  font-size: 2.4em;
}
.time {
  font-size: 3em;
}
li {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.15em;
  padding: 0 0.3em;
  border: 2px dashed var(--line-strong);
  border-radius: var(--radius-m);
  font-size: max(0.75rem, 1.05em);
  line-height: 1.05;
  text-align: center;
}
.name {
  max-height: 2.15em;
  overflow: hidden;
  font-weight: 600;
  overflow-wrap: anywhere;
}
.status {
  font-size: max(0.75rem, 0.8em);
}
.cast {
  border: 2px solid var(--accent);
  background: var(--accent);
  color: var(--on-accent);
  animation: cast var(--motion-long) var(--ease);
}
@keyframes cast {
  from {
    rotate: x 90deg;
  }
}
@container stage (width < 600px) {
  .gavel {
    display: none;
  }
  h2,
  .time {
    font-size: 1.4em;
  }
}
</style>
