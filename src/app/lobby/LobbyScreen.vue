<script setup lang="ts">
import { computed } from 'vue'
import { mayDoze } from '../../device/wakeLock'
import { findManifest } from '../../games/manifests'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import LessonStrip from '../lesson/LessonStrip.vue'
import UpNext from '../programme/UpNext.vue'
import GamePanel from './GamePanel.vue'
import LobbyAction from './LobbyAction.vue'
import PlayersPanel from './PlayersPanel.vue'

const ROOMY_LINES = 6

/** `covered`: a sheet is open over the lobby. */
const props = defineProps<{ handle: RoomHandle; covered?: boolean; opensWith?: string }>()
defineEmits<{ people: []; programme: [] }>()
const { room, me } = props.handle

const taught = computed(() => (me.value.seat === null ? findManifest(room.value.game) : undefined))
/** The lesson takes what the players leave. */
const isFull = computed(
  () => room.value.players.length + Object.keys(room.value.evening).length > ROOMY_LINES,
)
</script>

<template>
  <div class="lobby" :class="{ table: !me.seat, full: isFull }" data-testid="lobby">
    <div class="panels">
      <div v-if="me.hosts" class="invite"><slot /></div>
      <PlayersPanel class="players" :handle="handle" :covered="covered" @people="$emit('people')" />
      <LessonStrip v-if="taught" class="lesson" :manifest="taught" />
      <UpNext v-if="room.programme" class="game" :handle="handle" @programme="$emit('programme')" />
      <GamePanel v-else class="game" :opens-with :handle="handle" @programme="$emit('programme')" />
      <div v-if="!me.hosts" class="invite"><slot /></div>
    </div>
    <LobbyAction class="action" :handle="handle">
      <p v-if="mayDoze">{{ t(me.hosts ? 'lobby-awake-host' : 'lobby-awake-play') }}</p>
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

.invite {
  display: grid;
  gap: var(--space-3);
}

.panels > .lesson {
  display: none;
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

  .table {
    --lesson: 26vh;
    grid-template:
      'invite invite' auto
      'players game' minmax(0, 1fr)
      'players action' auto
      'lesson lesson' var(--lesson) / minmax(0, 1fr) 21rem;
  }

  .table.full {
    --lesson: 9vh;
  }

  .table .panels > .lesson {
    display: grid;
    grid-area: lesson;
  }

  .invite {
    grid-area: invite;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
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

  /* The lesson lies under the players, whatever height the notes by Start take. */
  .table {
    --lesson: 31vh;
    grid-template-columns: minmax(0, 1fr) clamp(20rem, 28vw, 34rem);
  }

  .table .players {
    margin-bottom: calc(var(--lesson) + var(--space-3));
  }

  .table .panels > .lesson {
    grid-area: players;
    align-self: end;
    height: var(--lesson);
  }
}

@media (min-width: 90rem) and (min-height: 56rem) {
  .lobby {
    gap: var(--space-5) var(--space-6);
    padding: var(--space-5) var(--space-6);
  }
}
</style>
