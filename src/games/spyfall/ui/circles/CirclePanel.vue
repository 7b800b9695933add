<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import { turnHolder } from '../../rules/state'
import { useFreshTally } from '../clock'
import ExchangeLog from '../ExchangeLog.vue'
import HandsPanel from '../HandsPanel.vue'
import PhaseBanner from '../PhaseBanner.vue'
import { usePlay, type Play, type SpyfallMatch } from '../play'
import RoundClock from '../RoundClock.vue'
import TurnBanner from '../TurnBanner.vue'
import WayOn from '../WayOn.vue'
import { circleName, seatStatus } from '../words'
import CircleOutcome from './CircleOutcome.vue'

const { match, at } = defineProps<{ match: SpyfallMatch; at: number }>()
defineSlots<{ default?(props: { play: Play }): unknown }>()
const play = usePlay(match, at)
const { view } = play

const phase = computed(() => view.phase.is)
const failed = useFreshTally(play)
const holder = computed(() => phase.value === 'questions' && view.turn && turnHolder(view.turn))
const players = computed(() => view.round.dealt.map(match.player))
</script>

<template>
  <CircleOutcome v-if="phase === 'result'" :match :at />
  <section v-else class="circle" :class="phase" :aria-label="circleName(at)" data-testid="circle">
    <header>
      <h2>{{ circleName(at) }}</h2>
      <RoundClock v-if="phase === 'guess'" :play />
      <span v-else-if="failed" class="muted">{{ t('spyfall-no-majority') }}</span>
    </header>
    <TurnBanner v-if="phase === 'questions'" class="now" :play />
    <PhaseBanner v-else class="now" :play />
    <HandsPanel v-if="phase === 'vote' && view.options.showOfHands && match.steers" :play small />
    <ul v-else :aria-label="t('spyfall-circle-players', { number: at + 1 })">
      <li v-for="player in players" :key="player.id" :aria-current="player.id === holder">
        <PlayerToken :number="player.number" size="small" />
        <bdi>{{ player.name }}</bdi>
        <small>{{ seatStatus(view, player).status }}</small>
      </li>
    </ul>
    <ExchangeLog
      v-if="view.options.questions === 'typed' && phase === 'questions'"
      class="exchanges"
      :label="t('spyfall-circle-log', { number: at + 1 })"
      :play
    />
    <div class="tools">
      <slot :play />
      <WayOn v-if="match.steers" :play />
    </div>
  </section>
</template>

<style scoped>
.circle {
  display: flex;
  flex-direction: column;
  gap: 0.25em;
  min-width: 0;
  padding: 0.4em;
  border: 2px solid var(--line);
  border-radius: var(--radius-l);
}
.vote {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 2px var(--accent);
}
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-inline: 0.3em;
}
h2 {
  font-size: 1.2em;
}
.now {
  font-size: max(0.8125rem, 0.8em);
}
ul {
  display: grid;
  flex: 1 0 auto;
  align-content: start;
  padding: 0;
}
li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  min-width: 0;
  padding: 0.08em 0.3em;
  border-radius: var(--radius-s);
  font-weight: 600;
  white-space: nowrap;
}
bdi {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}
[aria-current='true'] {
  background: var(--brass);
  color: var(--on-brass);
}
.exchanges {
  flex: 9 0 3em;
  font-size: max(0.8125rem, 0.72em);
}
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
.tools > :deep(.app-button) {
  flex: 1 1 auto;
  width: auto;
  min-height: var(--target);
  padding: var(--space-1) var(--space-2);
  font-size: var(--text-s);
}
</style>
