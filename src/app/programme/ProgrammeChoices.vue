<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { findManifest, manifests } from '../../games/manifests'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { deleteRow, listRows, writeRow, type RowList } from '../../storage/rows'
import AppNotice from '../../ui/AppNotice.vue'
import { listNames } from '../../ui/format'
import IconButton from '../../ui/IconButton.vue'
import { toast } from '../../ui/toast'
import { lineUp } from './lineUp'
import { gamesFor, planEvening, programmeTitle, READY_MADE, whyUnfit } from './readyMade'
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
  return t('programme-contents', { count: matches.length, games: listNames([...titles]) })
}

async function remove(key: string, programme: SavedProgramme): Promise<void> {
  await deleteRow(programmeRows, key)
  const undo = {
    label: t('button-undo'),
    run: () => writeRow(programmeRows, key, programme).then(load),
  }
  toast(t('programme-deleted', { name: programmeTitle(programme.name) }), { action: undo })
  await load()
}

void load()
</script>

<template>
  <h3>{{ t('programme-ready-made') }}</h3>
  <div class="choices">
    <button
      v-for="one in READY_MADE"
      :key="one.name"
      type="button"
      :disabled="games.length === 0"
      @click="lineUp(handle, one.name, planEvening(one, games))"
    >
      <strong class="display">{{ t(one.title) }}</strong>
      <span class="muted">{{ t('programme-minutes', { count: one.minutes }) }}</span>
    </button>
  </div>
  <p class="muted fit">
    {{
      games.length > 0
        ? t('programme-fit', { games: listNames(games.map(({ title }) => title)) })
        : t('programme-fit-nobody')
    }}
    <template v-if="games.length > 0">{{ leftOut.join(' ') }}</template>
  </p>
  <AppNotice v-if="saved?.damaged.length" tone="warning">
    {{ t('programme-damaged', { count: saved.damaged.length }) }}
  </AppNotice>
  <template v-if="saved?.rows.length">
    <h3>{{ t('programme-saved-here') }}</h3>
    <div v-for="{ key, value } in saved.rows" :key="key" class="choices own">
      <button type="button" @click="lineUp(handle, value.name, loadProgramme(value))">
        <strong class="display" dir="auto">{{ programmeTitle(value.name) }}</strong>
        <span class="muted">{{ describe(value) }}</span>
      </button>
      <IconButton
        :icon="Trash2"
        :label="t('programme-delete', { name: programmeTitle(value.name) })"
        @click="remove(key, value)"
      />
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
