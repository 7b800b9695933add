<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import type { EntrantView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import TeamChip from '../TeamChip.vue'

const { match, entrant } = defineProps<{ match: JoustMatch; entrant: EntrantView }>()

const player = computed(() => match.player(entrant.seat))
</script>

<template>
  <li class="entrant" :class="entrant.status" data-testid="entrant">
    <PlayerToken class="token" :number="player.number" />
    <p class="name" dir="auto">{{ player.name }}</p>
    <p class="status">
      <Check
        v-if="entrant.status === 'ready' && player.presence !== 'dropped'"
        aria-hidden="true"
      />
      {{ t(player.presence === 'dropped' ? 'joust-dropped' : `joust-status-${entrant.status}`) }}
    </p>
    <p v-if="entrant.team !== null" class="team"><TeamChip :team="entrant.team" /></p>
  </li>
</template>

<style scoped>
.entrant {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  align-items: center;
  gap: 0.15em 0.45em;
  padding: 0.2em 0.5em;
  border: 2px dashed var(--line-strong);
  border-radius: 0.6em;
  font-size: min(var(--item-width) / 11.5, var(--item-height) / 5.4, 3rem);
  line-height: 1.1;
}

.ready {
  border: 2px solid var(--good);
  background: var(--surface-raised);
}

.token {
  grid-row: span 3;
}

.name {
  font-weight: 700;
  overflow-wrap: anywhere;
}

.status,
.team {
  color: var(--text-muted);
  font-size: 0.8em;
  font-weight: 600;
}

.status svg {
  width: 1em;
  height: 1em;
  stroke-width: 3;
  vertical-align: -0.15em;
}

.ready .status {
  color: var(--good);
}
</style>
