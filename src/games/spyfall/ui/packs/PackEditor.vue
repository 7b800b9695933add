<script setup lang="ts">
import { Plus, Redo2, TextAlignStart, Undo2 } from '@lucide/vue'
import { computed, defineAsyncComponent, onBeforeUnmount, ref, watch } from 'vue'
import { announce } from '../../../../ui/announce'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import { plural } from '../../../../ui/format'
import IconButton from '../../../../ui/IconButton.vue'
import TextField from '../../../../ui/TextField.vue'
import { textProblem } from '../../packs/edit'
import { MAX_LOCATIONS } from '../../packs/pack'
import type { Location, Pack } from '../../packs/pack'
import { rebaseLocations } from '../../packs/rebase'
import { tidy } from '../../packs/tidy'
import { dropIfUntouched, loadLibrary, savePack, unsaved } from './library'
import LocationList from './LocationList.vue'
import LocationSheet from './LocationSheet.vue'
import { usePackHistory } from './usePackHistory'

// It brings the pack reader, which a guest has no use for.
const PackTextSheet = defineAsyncComponent(() => import('./PackTextSheet.vue'))

const props = defineProps<{ id: string; pack: Pack }>()

const { canUndo, canRedo, change, undo, redo } = usePackHistory(
  () => props.pack,
  (pack) => savePack(props.id, pack),
)
/** The location whose sheet is open, or the whole pack as text. */
const editing = ref<number | 'text'>()
const name = ref(props.pack.name)
const nameProblem = computed(() => textProblem(tidy(name.value)))
const renaming = Symbol()

/** Each key saves, so a name that cannot be saved would otherwise leave a part of itself. */
let nameBefore = props.pack.name
const finishName = (): void => void (nameBefore = props.pack.name)

watch(name, (typed) => {
  const kept = nameProblem.value ? nameBefore : tidy(typed)
  if (kept !== props.pack.name) change({ ...props.pack, name: kept }, renaming)
})
watch(
  () => props.pack.name,
  (saved) => {
    if (saved !== (nameProblem.value ? nameBefore : tidy(name.value))) name.value = saved
  },
)

/** The list as the open sheet knows it. Another tab may have changed the pack since. */
let inSheet = props.pack.locations
watch(editing, () => (inSheet = props.pack.locations))

function setLocations(next: Location[], step?: symbol): void {
  const current = props.pack.locations
  const locations = current === inSheet ? next : rebaseLocations(inSheet, next, current)
  inSheet = next
  change({ ...props.pack, locations }, step)
}

function remove(index: number): void {
  announce('Removed. Undo brings it back.')
  setLocations(inSheet.filter((_, other) => other !== index))
  editing.value = undefined
}

addEventListener('focus', loadLibrary)
onBeforeUnmount(() => {
  removeEventListener('focus', loadLibrary)
  dropIfUntouched(props.id)
})
</script>

<template>
  <div class="stack">
    <AppNotice v-if="unsaved.has(id)" tone="error">
      This device could not store the latest changes. They last until Parlour is closed, so export
      the pack to keep them.
    </AppNotice>
    <TextField
      v-model="name"
      label="Pack name"
      :error="nameProblem"
      autocomplete="off"
      @blur="finishName"
    />
    <slot />
    <div class="editor-head">
      <h2 class="tabular">{{ plural(pack.locations.length, 'location') }}</h2>
      <IconButton :icon="Undo2" label="Undo" :disabled="!canUndo" @click="undo" />
      <IconButton :icon="Redo2" label="Redo" :disabled="!canRedo" @click="redo" />
    </div>
    <p v-if="pack.locations.length === 0" class="muted">
      Think of places that your group knows well: the office, the school, last summer’s holiday. Add
      them one by one, or type the whole list as text. Everything is saved as you go.
    </p>
    <LocationList :locations="pack.locations" editable @edit="editing = $event" />
    <div class="pack-buttons editor-foot">
      <AppButton :icon="TextAlignStart" size="small" @click="editing = 'text'"
        >Edit as text</AppButton
      >
      <AppButton
        variant="primary"
        size="small"
        :icon="Plus"
        :why="pack.locations.length >= MAX_LOCATIONS ? `A pack holds ${MAX_LOCATIONS}` : null"
        @click="editing = pack.locations.length"
      >
        Add location
      </AppButton>
    </div>

    <PackTextSheet
      v-if="editing === 'text'"
      :locations="pack.locations"
      @change="setLocations"
      @close="editing = undefined"
    />
    <LocationSheet
      v-else-if="editing !== undefined"
      :locations="pack.locations"
      :index="editing"
      @change="setLocations"
      @remove="remove"
      @close="editing = undefined"
    />
  </div>
</template>

<style scoped>
.editor-head {
  display: flex;
  align-items: center;
  margin-bottom: calc(-1 * var(--space-2));
}

h2 {
  flex: 1;
  font-size: var(--text-l);
}

.editor-foot {
  position: sticky;
  bottom: 0;
  margin-top: calc(-1 * var(--space-3));
  padding-block: var(--space-3) max(var(--space-3), env(safe-area-inset-bottom));
  background: var(--bg);
}

/* A row that the keyboard reaches is scrolled clear of the buttons. */
:deep(.pack-row) {
  scroll-margin-bottom: 5rem;
}
</style>
