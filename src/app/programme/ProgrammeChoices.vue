<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { findManifest, manifests } from '../../games/manifests'
import type { RoomHandle } from '../../session/handle'
import { deleteRow, listRows, writeRow, type RowList } from '../../storage/rows'
import AppNotice from '../../ui/AppNotice.vue'
import { listNames, plural } from '../../ui/format'
import IconButton from '../../ui/IconButton.vue'
import { toast } from '../../ui/toast'
import { lineUp } from './lineUp'
import { gamesFor, planEvening, READY_MADE, whyUnfit } from './readyMade'
import { loadProgramme, programmeRows, type SavedProgramme } from './saved'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room } = handle

const games = computed(() => gamesFor(room.value))
const leftOut = computed(() => manifests.flatMap((one) => whyUnfit(one, room.value) ?? []))
const saved = shallowRef<RowList<SavedProgramme>>()

async function load(): Promise<void> {
  saved.value = await listRows(programmeRows)
}

function describe({ matches }: SavedProgramme): string {
  const titles = new Set(matches.flatMap(({ game }) => findManifest(game)?.title ?? []))
  return `${plural(matches.length, 'match', 'matches')} of ${listNames([...titles])}`
}

async function remove(key: string, programme: SavedProgramme): Promise<void> {
  await deleteRow(programmeRows, key)
  const undo = { label: 'Undo', run: () => writeRow(programmeRows, key, programme).then(load) }
  toast(`Deleted “${programme.name}”.`, { action: undo })
  await load()
}

void load()
</script>

<template>
  <h3>Ready-made</h3>
  <div class="choices">
    <button
      v-for="one in READY_MADE"
      :key="one.name"
      type="button"
      :disabled="games.length === 0"
      @click="lineUp(handle, one.name, planEvening(one, games))"
    >
      <strong class="display">{{ one.name }}</strong>
      <span class="muted">About {{ one.minutes }} minutes</span>
    </button>
  </div>
  <p class="muted fit">
    {{
      games.length > 0
        ? `For those who are here now: ${listNames(games.map(({ title }) => title))}.`
        : 'These fit themselves to the players, so let them join first.'
    }}
    <template v-if="games.length > 0">{{ leftOut.join(' ') }}</template>
  </p>
  <AppNotice v-if="saved?.damaged.length" tone="warning">
    {{ plural(saved.damaged.length, 'saved programme') }} could not be read.
  </AppNotice>
  <template v-if="saved?.rows.length">
    <h3>Saved on this device</h3>
    <div v-for="{ key, value } in saved.rows" :key="key" class="choices own">
      <button type="button" @click="lineUp(handle, value.name, loadProgramme(value))">
        <strong class="display">{{ value.name }}</strong>
        <span class="muted">{{ describe(value) }}</span>
      </button>
      <IconButton :icon="Trash2" :label="`Delete ${value.name}`" @click="remove(key, value)" />
    </div>
  </template>
</template>

<style scoped>
.choices {
  display: grid;
  gap: var(--space-2);
}

.own {
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
}

.choices > button:not(.icon-button) {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 var(--space-3);
  padding: var(--space-3);
  border: 2px solid var(--line-strong);
  border-radius: var(--radius-m);
  background: transparent;
  font-size: var(--text-s);
  text-align: start;
  overflow-wrap: anywhere;
}

.choices > button:enabled:hover {
  background: var(--surface-raised);
}

.choices > button:disabled {
  border-color: var(--line);
  color: var(--text-muted);
}

strong {
  font-size: var(--text-l);
}

.fit {
  font-size: var(--text-s);
}
</style>
