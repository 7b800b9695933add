<script setup lang="ts">
import { Bot, Eye, UserPlus } from '@lucide/vue'
import { computed } from 'vue'
import { MAX_PLAYERS } from '../../engine/limits'
import AppButton from '../../ui/AppButton.vue'
import { listNames } from '../../ui/format'
import type { RoomHandle } from '../../session/handle'
import EveningTable from '../evening/EveningTable.vue'
import { totalRows } from '../evening/totals'
import { seatedPlayers, seatNotes, spectatorsOf } from '../room/roomFacts'
import RemoteButton from '../room/RemoteButton.vue'
import RemoteHint from '../room/RemoteHint.vue'
import SitOutSwitch from '../room/SitOutSwitch.vue'
import { botName } from './botNames'
import SeatTile from './SeatTile.vue'

/** The lines of seats and points that fit on a tablet before seats shrink and points fold away. */
const ROOMY_LINES = 8
const MAX_SPECTATORS_NAMED = 2

const props = defineProps<{ handle: RoomHandle; covered?: boolean }>()
defineEmits<{ people: [] }>()

const { room, me, chosen: manifest } = props.handle
const players = computed(() => seatedPlayers(room.value))
/** A TV is out of reach, so it offers the remote. The People sheet has the same buttons. */
const isTable = computed(() => me.value.hosts && me.value.seat === null)
const canAdd = computed(() => me.value.steers && players.value.length < MAX_PLAYERS)
const pointLines = computed(() => totalRows(room.value).length)
const crowded = computed(() => players.value.length + pointLines.value > ROOMY_LINES)
const freeSeats = computed(() =>
  Math.max(0, (manifest.value?.players.min ?? 1) - players.value.length),
)
const watchers = computed(() => {
  const names = spectatorsOf(room.value).flatMap(({ name, presence }) =>
    presence === 'present' ? name : [],
  )
  if (names.length === 0) return null
  return names.length > MAX_SPECTATORS_NAMED ? `${names.length} spectators` : listNames(names)
})

function addBot(): void {
  const name = botName(players.value.map((seated) => seated.name))
  props.handle.command({ type: 'addSeat', name, kind: 'bot' })
}
</script>

<template>
  <section class="players-panel" aria-labelledby="players-heading">
    <div class="head">
      <h2 id="players-heading">
        Players <span class="muted tabular">{{ players.length }}</span>
      </h2>
      <p v-if="watchers" class="watchers muted">
        <Eye :size="16" aria-hidden="true" /><span>Watching: {{ watchers }}</span>
      </p>
      <AppButton
        v-if="canAdd && manifest?.seats?.local"
        variant="quiet"
        size="small"
        :icon="UserPlus"
        @click="$emit('people')"
      >
        No phone?
      </AppButton>
      <AppButton
        v-if="canAdd && manifest?.seats?.bot"
        variant="quiet"
        size="small"
        :icon="Bot"
        @click="addBot"
      >
        Add a bot
      </AppButton>
    </div>
    <ul class="seats" :class="{ crowded }">
      <SeatTile
        v-for="seated in players"
        :key="seated.id"
        :player="seated"
        :notes="seatNotes(seated, room, me)"
        :own="seated.id === me.seat"
        :short="crowded"
      >
        <RemoteButton v-if="isTable && !covered" class="remote" :handle="handle" :player="seated" />
      </SeatTile>
      <li v-for="free in freeSeats" :key="free" class="free muted">Free seat</li>
    </ul>
    <RemoteHint v-if="isTable && !room.remote && players.length > 0 && !crowded" />
    <SitOutSwitch v-if="me.seat" :handle="handle" />
    <p v-else-if="!me.hosts" class="muted">You are watching, and see what the table sees.</p>
    <EveningTable :handle="handle" :folded="pointLines > ROOMY_LINES" />
  </section>
</template>

<style scoped>
.players-panel {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-3);
}

h2 {
  flex: 1 0 auto;
  font-size: var(--text-l);
}

.remote {
  margin-inline: auto -0.5em;
}

.watchers {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}

.seats {
  --seat-width: 10rem;
  --seat-height: 3rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(var(--seat-width), 100%), 1fr));
  grid-auto-rows: minmax(var(--seat-height), auto);
  gap: 0.375rem;
  margin: 0;
  padding: 0;
  font-size: 0.9375rem;
  list-style: none;
}

.free {
  display: grid;
  place-items: center;
  border: 2px dashed var(--line);
  border-radius: var(--radius-m);
}

@media (min-width: 44rem) and (min-height: 40rem) {
  .seats {
    --seat-width: 13em;
    --seat-height: 2.9em;
    font-size: clamp(1.125rem, 2.6vmin, 2rem);
  }

  .seats.crowded {
    --seat-width: 12em;
    --seat-height: 2.6em;
    font-size: clamp(0.875rem, 1.95vmin, 1.5rem);
  }
}
</style>
