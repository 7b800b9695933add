<script setup lang="ts">
import { mayDoze } from '../../device/wakeLock'
import type { RoomHandle } from '../../session/handle'
import UpNext from '../programme/UpNext.vue'
import GamePanel from './GamePanel.vue'
import LobbyAction from './LobbyAction.vue'
import PlayersPanel from './PlayersPanel.vue'

/** `covered`: a sheet is open over the lobby. */
const props = defineProps<{ handle: RoomHandle; covered?: boolean }>()
defineEmits<{ people: []; programme: [] }>()
const { room, me } = props.handle
</script>

<template>
  <div class="lobby" data-testid="lobby">
    <div class="panels">
      <div v-if="me.hosts" class="invite"><slot /></div>
      <PlayersPanel class="players" :handle="handle" :covered="covered" @people="$emit('people')" />
      <UpNext v-if="room.programme" class="game" :handle="handle" @programme="$emit('programme')" />
      <GamePanel v-else class="game" :handle="handle" @programme="$emit('programme')" />
      <div v-if="!me.hosts" class="invite"><slot /></div>
    </div>
    <LobbyAction class="action" :handle="handle">
      <p v-if="mayDoze">Turn off auto-lock while you {{ me.hosts ? 'host' : 'play' }}.</p>
    </LobbyAction>
  </div>
</template>

<style scoped>
.lobby {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.panels {
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 36rem);
  align-content: start;
  justify-content: center;
  gap: var(--space-5);
  min-height: 0;
  padding: var(--space-3) var(--space-3) var(--space-5);
  overflow-y: auto;
}

.action {
  padding: var(--space-2) max(var(--space-3), 50% - 18rem);
  border-top: 1px solid var(--line);
}

/* A tablet or a TV: everything at once, and the page never scrolls. */
@media (min-width: 44rem) and (min-height: 40rem) {
  .lobby {
    display: grid;
    grid-template:
      'invite invite' auto
      'players game' minmax(0, 1fr)
      'players action' auto / minmax(0, 1fr) 21rem;
    gap: var(--space-3) var(--space-4);
    padding: var(--space-3) var(--space-4);
  }

  .panels {
    display: contents;
  }

  .invite {
    grid-area: invite;
  }

  .players {
    grid-area: players;
    min-height: 0;
    overflow-y: auto;
  }

  .game {
    grid-area: game;
    min-height: 0;
  }

  .action {
    grid-area: action;
    padding: 0;
    border: 0;
  }
}

@media (min-width: 60rem) and (min-height: 40rem) and (orientation: landscape) {
  .lobby {
    grid-template:
      'invite game' auto
      'players game' minmax(0, 1fr)
      'players action' auto / minmax(0, 1fr) clamp(22rem, 30vw, 36rem);
  }
}

@media (min-width: 90rem) and (min-height: 56rem) {
  .lobby {
    gap: var(--space-5) var(--space-6);
    padding: var(--space-5) var(--space-6);
  }
}
</style>
