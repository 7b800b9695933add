<script setup lang="ts">
import { ArrowDown, ArrowUp, Plus, RotateCcw, Save, Settings2, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { GameManifest } from '../../games/manifest'
import { loadScreens, manifests } from '../../games/manifests'
import { isolate, t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { confirm } from '../../ui/confirm'
import IconButton from '../../ui/IconButton.vue'
import ItemSheet from './ItemSheet.vue'
import { describeRest, isWaiting, useLines, type Line } from './lines'
import { lineUp } from './lineUp'
import MatchLine from './MatchLine.vue'
import ProgrammeChoices from './ProgrammeChoices.vue'
import { programmeTitle } from './readyMade'
import SaveProgramme from './SaveProgramme.vue'

const { handle } = defineProps<{ handle: RoomHandle }>()
const emit = defineEmits<{ close: [] }>()

const { room, me } = handle
const lines = useLines(room)
const title = computed(() => programmeTitle(room.value.programme?.name ?? ''))
const waiting = computed(() => lines.value.filter(isWaiting))
const editedId = ref<number>()
const edited = computed(() => waiting.value.find(({ id }) => id === editedId.value))
const saving = ref(false)
const isEmpty = computed(() => lines.value.every(({ status }) => status === 'skipped'))

function add(manifest: GameManifest): void {
  const match = loadScreens(manifest).then(async ({ storedSettings, plans }) => [
    { game: manifest.id, settings: await storedSettings(), rounds: plans?.rounds?.usual ?? null },
  ])
  void lineUp(handle, null, match)
}

function move(line: Line, by: -1 | 1): void {
  const before = waiting.value[waiting.value.indexOf(line) + (by < 0 ? -1 : 2)]?.id ?? null
  handle.command({ type: 'moveItem', item: line.id, before })
}

function skip({ id }: Line, skipped: boolean): void {
  handle.command({ type: 'skipItem', item: id, skipped })
}

async function drop(): Promise<void> {
  const question = {
    title: t('programme-drop-title'),
    body: t('programme-drop-body'),
    action: t('programme-drop-action'),
    danger: true,
  }
  if (waiting.value.length === 0 || (await confirm(question))) {
    handle.command({ type: 'dropProgramme' })
  }
}

function named(line: Line): { number: number; game: string } {
  return { number: lines.value.indexOf(line) + 1, game: line.title }
}
</script>

<template>
  <AppSheet open :title="isolate(title) || t('programme-title')" @update:open="emit('close')">
    <template v-if="room.programme">
      <p class="muted">{{ t('evening-full-stop', { line: describeRest(lines) }) }}</p>
      <ol data-testid="programme">
        <li v-for="line in lines" :key="line.id">
          <MatchLine class="line" :line="line" />
          <span v-if="me.steers && isWaiting(line)" class="tools">
            <IconButton
              :icon="ArrowUp"
              :label="t('programme-earlier', named(line))"
              :disabled="line === waiting[0]"
              @click="move(line, -1)"
            />
            <IconButton
              :icon="ArrowDown"
              :label="t('programme-later', named(line))"
              :disabled="line === waiting.at(-1)"
              @click="move(line, 1)"
            />
            <IconButton
              :icon="Settings2"
              :label="t('programme-set-up', named(line))"
              @click="editedId = line.id"
            />
            <IconButton
              :icon="X"
              :label="t('programme-skip', named(line))"
              @click="skip(line, true)"
            />
          </span>
          <IconButton
            v-else-if="me.steers && line.status === 'skipped'"
            :icon="RotateCcw"
            :label="t('programme-put-back', named(line))"
            @click="skip(line, false)"
          />
        </li>
      </ol>
    </template>
    <template v-else-if="me.steers">
      <p class="muted">{{ t('programme-intro') }}</p>
      <ProgrammeChoices :handle="handle" />
      <h3>{{ t('programme-own') }}</h3>
    </template>
    <p v-else class="muted">{{ t('programme-none') }}</p>
    <template v-if="me.steers">
      <div class="row spread">
        <AppButton
          v-for="manifest in manifests"
          :key="manifest.id"
          size="small"
          :icon="Plus"
          :aria-label="t('programme-add', { game: manifest.title })"
          @click="add(manifest)"
        >
          {{ manifest.title }}
        </AppButton>
      </div>
      <div v-if="room.programme" class="row spread">
        <AppButton
          variant="quiet"
          size="small"
          :icon="Save"
          :why="isEmpty ? t('programme-empty') : null"
          @click="saving = true"
        >
          {{ t('programme-save') }}
        </AppButton>
        <AppButton variant="quiet" size="small" @click="drop">{{ t('programme-drop') }}</AppButton>
      </div>
    </template>
    <template v-if="room.programme" #actions>
      <AppButton variant="primary" @click="emit('close')">{{ t('button-done') }}</AppButton>
    </template>
  </AppSheet>
  <ItemSheet
    v-if="me.steers && edited?.manifest"
    :key="edited.id"
    :handle="handle"
    :line="edited"
    :manifest="edited.manifest"
    @close="editedId = undefined"
  />
  <SaveProgramme
    v-if="saving"
    :suggested="room.programme?.name ?? ''"
    :lines="lines"
    @close="saving = false"
  />
</template>

<style scoped>
ol {
  padding: 0;
  border-top: 1px solid var(--line);
  list-style: none;
}

li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  padding-block: var(--space-2);
  border-bottom: 1px solid var(--line);
}

.line {
  flex: 1 1 10.5rem;
}

.tools {
  display: flex;
}

.row {
  gap: var(--space-2);
}
</style>
