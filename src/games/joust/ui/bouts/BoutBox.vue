<script setup lang="ts">
import { t } from '../../../../language/t'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import type { Bout } from '../../rules/modes/bouts'
import type { Card } from '../../rules/shapes'
import { FULL_HEALTH } from '../../rules/tuning'
import type { JoustMatch } from '../match'
import GraceNote from '../table/GraceNote.vue'

/** `cards` are those of the two, while they fight. A box that is not `named` shows only numbers. */
defineProps<{
  match: JoustMatch
  bout: Bout
  colour: string | null
  cards: readonly (Card | undefined)[]
  named: boolean
}>()
</script>

<template>
  <div
    class="bout"
    :class="{ live: colour, named }"
    :style="colour && { background: colour }"
    data-testid="bout"
  >
    <div
      v-for="(seat, side) in bout.seats"
      :key="seat"
      class="one"
      :class="{ beaten: bout.judged && bout.winner !== seat }"
    >
      <PlayerToken :number="match.player(seat).number" size="small" />
      <div :class="named ? 'about' : 'visually-hidden'">
        <bdi>{{ match.player(seat).name }}</bdi>
        <GraceNote
          v-if="typeof cards[side]?.graceEndsAt === 'number'"
          class="away"
          :match
          :ends-at="cards[side].graceEndsAt"
        />
        <div
          v-else-if="cards[side]"
          class="health"
          role="img"
          :aria-label="t('joust-health', { health: cards[side].health })"
        >
          <div :style="{ transform: `scaleX(${cards[side].health / FULL_HEALTH})` }" />
        </div>
        <span v-if="bout.judged && bout.winner !== seat" class="visually-hidden"
          >, {{ t('joust-bout-lost') }}</span
        >
      </div>
    </div>
    <p v-if="named && bout.seats.length === 1" class="one muted">{{ t('joust-bye') }}</p>
  </div>
</template>

<style scoped>
.bout {
  display: flex;
  justify-content: center;
  gap: 0.15em 0.4em;
  min-width: 0;
  padding: 0.15em 0.3em;
  border: 1px solid var(--line-strong);
  border-radius: 0.45em;
  background: var(--surface);
  font-weight: 700;
  line-height: 1.1;
}

.named {
  flex-wrap: wrap;
}

.live {
  color: var(--on-player);
}

.one {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-width: 0;
}

.named .one {
  flex: 1 1 var(--fighter-width, 7em);
}

p.one {
  font-size: 0.8em;
  font-weight: 500;
}

.about {
  flex: 1;
  min-width: 0;
}

bdi {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.beaten bdi {
  color: var(--text-muted);
  font-weight: 400;
  text-decoration: line-through;
}

.beaten .player-token {
  opacity: 0.35;
}

.away {
  font-size: 0.55em;
}

.health {
  height: 0.5em;
  overflow: hidden;
  border: 0.08em solid var(--ink);
  border-radius: 0.25em;
  background: var(--ink);
}

.health div {
  height: 100%;
  background: var(--paper);
  transform-origin: calc(50% - 50% * var(--flow));
  will-change: transform;
}
</style>
