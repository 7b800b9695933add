<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { t } from '../../../../language/t'
import { playerColour } from '../../../../ui/playerColour'
import type { Card } from '../../rules/shapes'
import { FULL_HEALTH } from '../../rules/tuning'
import type { JoustMatch } from '../match'
import PartCrest from '../PartCrest.vue'
import { sideOf } from '../sides'
import { SKULL_PATH } from '../skull'
import GraceNote from './GraceNote.vue'

/** In characters. Longer names are set smaller. */
const NAME_LENGTHS = { short: 6, middling: 9 }

const { match, card } = defineProps<{ match: JoustMatch; card: Card }>()

const player = computed(() => match.player(card.seat))
const nameLength = computed(() => {
  const { length } = player.value.name
  return length > NAME_LENGTHS.middling ? 'long' : length > NAME_LENGTHS.short && 'middling'
})
const side = computed(() => sideOf(card))
const sideLabel = computed(() => side.value?.label())
const deathsLabel = computed(() => `${t('joust-deaths-label')} `)
const dead = computed(() => card.health === 0)
const lifting = shallowRef(false)
watch(dead, (now) => (lifting.value = !now))
</script>

<template>
  <li
    class="player-card"
    :class="{
      dead,
      sided: side,
      'long-named': nameLength === 'long',
      absent: card.gone || card.graceEndsAt !== null,
    }"
    :style="{ '--colour': playerColour(player.number) }"
    data-testid="player-card"
  >
    <p class="number display">{{ player.number }}</p>
    <p class="name" :class="nameLength" dir="auto">
      {{ player.name }}
    </p>
    <p v-if="side" class="team" :style="{ background: side.colour }">{{ sideLabel }}</p>
    <PartCrest class="crest" :part="card.part" />
    <div class="health" role="img" :aria-label="t('joust-health', { health: card.health })">
      <div :style="{ transform: `scaleX(${card.health / FULL_HEALTH})` }" />
    </div>
    <svg
      v-if="dead || lifting"
      class="skull"
      :class="{ lifting }"
      viewBox="-9 -3 42 42"
      role="img"
      :aria-label="t('joust-dead')"
      :aria-hidden="lifting"
      data-testid="skull"
      @animationend="lifting = false"
    >
      <path :d="SKULL_PATH" />
    </svg>
    <p v-if="card.deathCount > 0" class="badge" data-testid="death-badge">
      <span class="visually-hidden">{{ deathsLabel }}</span>{{ card.deathCount }}
    </p>
    <p v-if="card.gone" class="absence">{{ t('joust-gone') }}</p>
    <GraceNote
      v-else-if="card.graceEndsAt !== null"
      class="absence"
      :match
      :ends-at="card.graceEndsAt"
    />
  </li>
</template>

<style scoped>
.player-card {
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 0.35em 0.45em 0.45em;
  border-radius: 0.6em;
  background: var(--colour);
  box-shadow: inset 0 0 0 2px #00000040;
  color: var(--on-player);
  font-weight: 700;
  line-height: 1;
}

.dead {
  background: var(--ink);
  color: var(--paper);
}

.number,
.name,
.team {
  z-index: 1;
}

.number {
  flex: 1;
  font-size: 2.3em;
  font-weight: 800;
  line-height: 0.95;
}

/* The number gives way, so that the health bar keeps its place. */
.sided .number {
  font-size: 1.9em;
}

.sided.long-named .number {
  font-size: 1.45em;
}

.dead .number {
  color: var(--colour);
  font-size: 1.5em;
}

.name {
  font-size: 1.25em;
  overflow-wrap: anywhere;
}

.middling {
  font-size: 1.05em;
}

.long {
  font-size: 0.85em;
}

.team {
  align-self: start;
  margin-block: 0.2em 0;
  margin-inline: -0.6em 0;
  padding-block: 0.15em;
  padding-inline: 0.6em 0.5em;
  border: 0.1em solid var(--ink);
  border-inline-start-width: 0;
  border-start-end-radius: 0.25em;
  border-end-end-radius: 0.25em;
  color: var(--on-player);
  font-size: 0.75em;
}

.crest {
  position: absolute;
  z-index: 1;
  top: 0.2em;
  inset-inline-end: 0.3em;
  width: 2.6em;
}

.dead .crest {
  width: 1.6em;
}

.health {
  flex: none;
  height: 0.85em;
  margin-top: 0.3em;
  overflow: hidden;
  border: 0.12em solid var(--ink);
  border-radius: 0.45em;
  background: var(--ink);
}

.dead .health {
  height: 0;
  margin: 0;
  border: 0;
}

.health div {
  height: 100%;
  background: var(--paper);
  transform-origin: calc(50% - 50% * var(--flow));
  will-change: transform;
}

.skull {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border: 2px solid var(--line-strong);
  border-radius: inherit;
  background: var(--ink);
  fill: var(--paper);
  fill-rule: evenodd;
}

/* Its resting place is off the card, so it is gone at once where motion is switched off. */
.lifting {
  z-index: 2;
  transform: translateY(-101%);
  animation: lift 700ms ease-in;
}

.badge,
.absence {
  position: absolute;
  z-index: 3;
  text-align: center;
}

.badge {
  top: 0.25em;
  inset-inline-end: 0.25em;
  min-width: 1.5em;
  padding: 0.18em 0.25em;
  border: 0.07em solid var(--paper);
  border-radius: 0.75em;
  background: #a8231f;
  color: #fff;
  font-size: 1.3em;
}

.absence {
  inset-inline: 0.3em;
  bottom: 0.25em;
  padding: 0.12em;
  border: 0.1em solid var(--ink);
  border-radius: 0.6em;
  background: var(--paper);
  color: var(--ink);
  font-size: 0.85em;
}

.dead.absent {
  padding-bottom: 1.6em;
}

@keyframes lift {
  from {
    transform: none;
  }
}
</style>
