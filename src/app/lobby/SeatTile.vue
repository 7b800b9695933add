<script setup lang="ts">
import type { Player } from '../../engine/player'
import { lettersAcross } from '../../ui/format'
import PlayerToken from '../../ui/PlayerToken.vue'

defineProps<{ player: Player; notes: string[]; own: boolean; short: boolean }>()
</script>

<template>
  <li
    class="seat"
    :class="{ own, away: player.presence === 'dropped' || player.sittingOut }"
    data-testid="seat"
  >
    <PlayerToken :number="player.number" />
    <span class="words" :style="{ '--letters': lettersAcross(player.name) }">
      <bdi :class="short && (notes.length > 0 ? 'one-line' : 'two-lines')" :title="player.name">{{
        player.name
      }}</bdi>
      <small v-if="notes.length > 0" :class="player.presence === 'dropped' ? 'dropped' : 'muted'">
        {{ notes.join(' · ') }}
      </small>
    </span>
    <slot />
  </li>
</template>

<style scoped>
.seat {
  display: flex;
  align-items: center;
  gap: 0.35em;
  min-width: 0;
  padding: 0.05em 0.35em;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  animation: sit-down var(--motion-long) ease-out;
}

.own {
  border-color: var(--text-muted);
  background: var(--surface-raised);
}

.away {
  border-style: dashed;
  background: transparent;
}

.words {
  container-type: inline-size;
  flex: 1;
  display: grid;
  justify-items: start;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
  line-height: 1.15;
}

bdi {
  max-width: 100%;
  font-size: clamp(0.8125rem, 100cqw / var(--letters) / 0.68, 1em);
  font-weight: 600;
  overflow-wrap: anywhere;
}

.one-line {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.two-lines {
  max-height: 2.3em;
  overflow: hidden;
}

small {
  font-size: max(0.75rem, 0.62em);
}

.dropped {
  color: var(--warning);
}

@keyframes sit-down {
  from {
    transform: scale(0.85);
  }
}
</style>
