<script setup lang="ts">
import { LogOut, WifiOff } from '@lucide/vue'
import { t } from '../language/t'
import PlayerToken from './PlayerToken.vue'

defineProps<{
  player: { name: string; number: number; presence?: 'present' | 'dropped' | 'gone' }
  size?: 'small' | 'medium' | 'large'
}>()

const ABSENCES = { dropped: WifiOff, gone: LogOut }
</script>

<template>
  <span class="player-tag">
    <PlayerToken :number="player.number" :size="size" />
    <bdi class="player-name">{{ player.name }}</bdi>
    <span
      v-if="player.presence && player.presence !== 'present'"
      class="player-absence"
      :title="t(`presence-${player.presence}`)"
    >
      <component :is="ABSENCES[player.presence]" aria-hidden="true" />
      <span class="visually-hidden">({{ t(`presence-${player.presence}`) }})</span>
    </span>
  </span>
</template>

<style scoped>
.player-tag {
  text-align: start;
  display: inline-flex;
  align-items: center;
  gap: 0.5em;
  min-width: 0;
  max-width: 100%;
  vertical-align: middle;
}

.player-name {
  min-width: 0;
  font-weight: 600;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.player-absence {
  position: relative;
  display: flex;
}

.player-absence svg {
  width: 1em;
  height: 1em;
}
</style>
