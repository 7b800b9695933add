<script setup lang="ts">
import { computed } from 'vue'
import { ordinal } from '../../../../ui/format'
import type { TypingMatch } from '../match'
import { laneRows } from './lanes'
import LastCall from './LastCall.vue'

const { match } = defineProps<{ match: TypingMatch }>()

const rows = computed(() => laneRows(match))
const place = computed(() => rows.value.find(({ player }) => player.id === match.seat)?.lane.place)
</script>

<template>
  <div class="strip">
    <span v-if="place" class="tabular" data-testid="place"
      ><strong>{{ ordinal(place) }}</strong> of {{ rows.length }}</span
    >
    <span class="track" aria-hidden="true">
      <span
        v-for="{ player, share } in rows"
        :key="player.id"
        class="runner"
        :class="{ mine: player.id === match.seat }"
        :style="{
          transform: `translateX(${share * 100}%)`,
          '--colour': `var(--player-${player.number})`,
        }"
      />
    </span>
    <LastCall :match />
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-3);
  font-size: var(--text-s);
  line-height: 1.2;
}
.track {
  position: relative;
  flex: 1;
  height: 1rem;
  overflow: hidden;
  background: linear-gradient(var(--line), var(--line)) center / 100% 2px no-repeat;
}
.runner {
  position: absolute;
  inset: 0 1rem 0 0;
  transition: transform var(--motion-long) ease-out;
}
.runner::before {
  content: '';
  position: absolute;
  box-sizing: border-box;
  width: 1rem;
  height: 1rem;
  border-radius: 50%;
  background: var(--colour);
  transform: scale(0.65);
}
.mine {
  z-index: 1;
}
.mine::before {
  border: 2px solid var(--text);
  transform: none;
}
</style>
