<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import PlayerTag from '../../../../ui/PlayerTag.vue'
import type { Ladder } from '../../rules/modes/duels'
import type { PlayView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import CardGrid from '../table/CardGrid.vue'

const { view, scene } = defineProps<{ match: JoustMatch; view: PlayView; scene: Ladder }>()

const pair = computed(() =>
  scene.bout.seats.flatMap((seat) => view.cards.find((card) => card.seat === seat) ?? []),
)
const line = computed(() => [...scene.bout.seats, ...scene.queue])
</script>

<template>
  <CardGrid :match :cards="pair" />
  <ol class="queue" :class="{ long: line.length > 8 }" :aria-label="t('joust-queue')">
    <li
      v-for="(seat, place) in line"
      :key="seat"
      :class="{ fights: place < 2 }"
      data-testid="queued"
    >
      <span v-if="place === 2" class="muted">{{ t('joust-queue-next') }}</span>
      <PlayerTag :player="match.player(seat)" size="small" />
      <strong class="tabular"
        ><span class="visually-hidden">{{ `${t('joust-wins-label')} ` }}</span
        >{{ scene.wins[seat] ?? 0 }}</strong
      >
    </li>
  </ol>
</template>

<style scoped>
.queue {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.35em;
  padding: 0;
  font-size: max(var(--text-s), 3.6cqmin);
  list-style: none;
}

.long {
  font-size: max(var(--text-xs), 2.3cqmin);
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.4em;
  max-width: 100%;
  padding-block: 0.2em;
  padding-inline: 0.35em 0.6em;
  border: 2px solid var(--line);
  border-radius: 1.2em;
  background: var(--surface);
}

.fights {
  border-color: var(--accent-text);
}

strong {
  color: var(--accent-text);
  font-family: var(--font-display);
  font-size: 1.15em;
  line-height: 1;
}
</style>
