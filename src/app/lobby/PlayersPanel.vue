<script setup lang="ts">
import { Bot, Eye, UserPlus } from '@lucide/vue'
import { computed } from 'vue'
import { MAX_PLAYERS } from '../../engine/limits'
import { t } from '../../language/t'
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
/** Among more, a name needs the room, and the remote is given under People. */
const MAX_WITH_REMOTE = 12
const MAX_SPECTATORS_NAMED = 2

const props = defineProps<{ handle: RoomHandle; covered?: boolean }>()
defineEmits<{ people: [] }>()

const { room, me, chosen: manifest } = props.handle
const players = computed(() => seatedPlayers(room.value))
/** A TV is out of reach, so it offers the remote. The People sheet has the same buttons. */
const isTable = computed(() => me.value.hosts && me.value.seat === null)
const hasSpace = computed(() => players.value.length < MAX_PLAYERS)
const totals = computed(() => totalRows(room.value))
const pointLines = computed(() => totals.value.length)
/** A screen for everyone then puts the points on the seats, the best first. */
const folded = computed(() => pointLines.value > (me.value.seat ? ROOMY_LINES : ROOMY_LINES / 2))
const showsPoints = computed(() => folded.value && !me.value.seat)
const pointsOf = (id: string): number => room.value.evening[id] ?? 0
const seats = computed(() =>
  showsPoints.value
    ? [...players.value].sort((a, b) => pointsOf(b.id) - pointsOf(a.id))
    : players.value,
)
const crowded = computed(() => players.value.length + pointLines.value > ROOMY_LINES)
const freeSeats = computed(() =>
  Math.max(0, (manifest.value?.players.min ?? 1) - players.value.length),
)
const grid = computed(() => {
  const count = Math.max(1, players.value.length + freeSeats.value)
  const shape = (name: string, most: number): object => {
    const rows = Math.ceil(count / most)
    return { [`--${name}`]: Math.ceil(count / rows), [`--${name}-rows`]: rows }
  }
  return {
    ...shape('narrow', count > 6 ? 2 : 1),
    ...shape('usual', 3),
    ...shape('wide', count > 9 ? 4 : 3),
  }
})
const watchers = computed(() => {
  const names = spectatorsOf(room.value).flatMap(({ name, presence }) =>
    presence === 'present' ? name : [],
  )
  if (names.length === 0) return null
  return names.length > MAX_SPECTATORS_NAMED
    ? t('lobby-watcher-count', { count: names.length })
    : t('lobby-watchers', { names: listNames(names) })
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
        {{ t('people-players') }} <span class="muted tabular">{{ players.length }}</span>
      </h2>
      <p v-if="watchers" class="watchers muted">
        <Eye :size="16" aria-hidden="true" /><span>{{ watchers }}</span>
      </p>
      <AppButton
        v-if="hasSpace && (me.steers || me.seat) && manifest?.seats?.local"
        variant="quiet"
        size="small"
        :icon="UserPlus"
        @click="$emit('people')"
      >
        {{ t('lobby-no-phone') }}
      </AppButton>
      <AppButton
        v-if="hasSpace && me.steers && manifest?.seats?.bot"
        variant="quiet"
        size="small"
        :icon="Bot"
        @click="addBot"
      >
        {{ t('lobby-add-bot') }}
      </AppButton>
    </div>
    <div class="place" :class="{ fills: !me.seat }" :style="grid">
      <ul class="seats" :class="{ crowded }">
        <SeatTile
          v-for="seated in seats"
          :key="seated.id"
          :player="seated"
          :notes="seatNotes(seated, room, me, { brief: crowded && !me.seat })"
          :own="seated.id === me.seat"
          :short="crowded"
        >
          <b v-if="showsPoints" class="points display tabular" data-testid="points">{{
            pointsOf(seated.id)
          }}</b>
          <RemoteButton
            v-else-if="isTable && !covered && players.length <= MAX_WITH_REMOTE"
            class="remote"
            :handle="handle"
            :player="seated"
          />
        </SeatTile>
        <li v-for="free in freeSeats" :key="free" class="free muted">{{ t('lobby-free-seat') }}</li>
      </ul>
    </div>
    <RemoteHint v-if="isTable && !room.remote && players.length > 0 && !crowded" />
    <SitOutSwitch v-if="me.seat" :handle="handle" />
    <p v-else-if="!me.hosts" class="muted">{{ t('lobby-you-watch') }}</p>
    <EveningTable :handle="handle" :folded />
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

.points {
  margin-inline-start: auto;
  font-size: 1.15em;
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

  /* On a screen for everyone, the seats are as large as the place allows. */
  .fills {
    container: seats / size;
    flex: 1 0 3.5rem;
  }

  .fills > .seats {
    --columns: var(--usual);
    --rows: var(--usual-rows);
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: 0.25rem;
    height: 100%;
    font-size: clamp(
      0.8125rem,
      min(100cqh / var(--rows) / 2.25, 100cqw / var(--columns) / 9.5),
      3rem
    );
  }

  .fills :deep(bdi) {
    line-height: 1.05;
  }

  @container seats (aspect-ratio > 3) {
    .fills > .seats {
      --columns: var(--wide);
      --rows: var(--wide-rows);
    }
  }

  @container seats (aspect-ratio < 1.2) {
    .fills > .seats {
      --columns: var(--narrow);
      --rows: var(--narrow-rows);
    }
  }
}
</style>
