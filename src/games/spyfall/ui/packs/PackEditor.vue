<script setup lang="ts">
import { Plus, TextAlignStart } from '@lucide/vue'
import { defineAsyncComponent, ref, watch } from 'vue'
import { t } from '../../../../language/t'
import { announce } from '../../../../ui/announce'
import AppButton from '../../../../ui/AppButton.vue'
import ShelfEditor from '../../../kit/ui/shelf/ShelfEditor.vue'
import { useHistory } from '../../../kit/ui/shelf/useHistory'
import { MAX_LOCATIONS, type Location, type Pack } from '../../packs/pack'
import { rebaseLocations } from '../../packs/rebase'
import { PACKS, shelf } from './library'
import LocationList from './LocationList.vue'
import LocationSheet from './LocationSheet.vue'

// It brings the pack reader, which a guest has no use for.
const PackTextSheet = defineAsyncComponent(() => import('./PackTextSheet.vue'))

const props = defineProps<{ id: string; pack: Pack }>()

const history = useHistory(
  () => props.pack,
  (pack) => shelf.save(props.id, pack),
)
/** The location whose sheet is open, or the whole pack as text. */
const editing = ref<number | 'text'>()

/** The list as the open sheet knows it. Another tab may have changed the pack since. */
let inSheet = props.pack.locations
watch(editing, () => (inSheet = props.pack.locations))

function setLocations(next: Location[], step?: symbol): void {
  const current = props.pack.locations
  const locations = current === inSheet ? next : rebaseLocations(inSheet, next, current)
  inSheet = next
  history.change({ ...props.pack, locations }, step)
}

function remove(index: number): void {
  announce(t('spyfall-edit-removed'))
  setLocations(inSheet.filter((_, other) => other !== index))
  editing.value = undefined
}
</script>

<template>
  <div class="stack">
    <ShelfEditor :id :material="PACKS" :item="pack" :history><slot /></ShelfEditor>
    <p v-if="pack.locations.length === 0" class="muted">
      {{ t('spyfall-edit-ideas') }}
    </p>
    <LocationList :locations="pack.locations" editable @edit="editing = $event" />
    <div class="shelf-buttons editor-foot">
      <AppButton :icon="TextAlignStart" size="small" @click="editing = 'text'">{{
        t('spyfall-edit-as-text')
      }}</AppButton>
      <AppButton
        variant="primary"
        size="small"
        :icon="Plus"
        :why="
          pack.locations.length >= MAX_LOCATIONS
            ? t('spyfall-edit-most', { count: MAX_LOCATIONS })
            : null
        "
        @click="editing = pack.locations.length"
      >
        {{ t('spyfall-edit-add') }}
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
.editor-foot {
  position: sticky;
  bottom: 0;
  margin-top: calc(-1 * var(--space-3));
  padding-block: var(--space-3) max(var(--space-3), env(safe-area-inset-bottom));
  background: var(--bg);
}

/* A row that the keyboard reaches is scrolled clear of the buttons. */
:deep(.shelf-row) {
  scroll-margin-bottom: 5rem;
}
</style>
