<script setup lang="ts" generic="Item extends Named">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import { t } from '../../../../language/t'
import AppNotice from '../../../../ui/AppNotice.vue'
import IconButton from '../../../../ui/IconButton.vue'
import TextField from '../../../../ui/TextField.vue'
import { textProblem } from '../../files/names'
import { tidy } from '../../files/tidy'
import { sizeText, type Material } from './material'
import { noteText } from './notes'
import type { Named } from './shelf'
import type { History } from './useHistory'

/** The top of an editor: the name, what the slot holds, the size, and undo. */
const props = defineProps<{
  material: Material<Item>
  id: string
  item: Item
  history: History<Item>
}>()

const { shelf, words } = props.material
const { canUndo, canRedo, change, undo, redo } = props.history
const name = ref(props.item.name)
const nameProblem = computed(() => textProblem(tidy(name.value)))
const renaming = Symbol()

/** Each key saves, so a name that cannot be saved would otherwise leave a part of itself. */
let nameBefore = props.item.name
const finishName = (): void => void (nameBefore = props.item.name)

watch(name, (typed) => {
  const kept = nameProblem.value ? nameBefore : tidy(typed)
  if (kept !== props.item.name) change({ ...props.item, name: kept }, renaming)
})
watch(
  () => props.item.name,
  (saved) => {
    if (saved !== (nameProblem.value ? nameBefore : tidy(name.value))) name.value = saved
  },
)

addEventListener('focus', shelf.load)
onBeforeUnmount(() => {
  removeEventListener('focus', shelf.load)
  shelf.dropIfUntouched(props.id)
})
</script>

<template>
  <AppNotice v-if="shelf.unsaved.value.has(id)" tone="error">
    {{ t(words.unsaved) }}
  </AppNotice>
  <TextField
    v-model="name"
    :label="t(words.name)"
    :error="nameProblem && noteText(nameProblem)"
    dir="auto"
    autocomplete="off"
    @blur="finishName"
  />
  <slot />
  <div class="editor-head">
    <h2 class="tabular">{{ sizeText(material, item) }}</h2>
    <IconButton :icon="Undo2" :label="t('button-undo')" :disabled="!canUndo" @click="undo" />
    <IconButton :icon="Redo2" :label="t('shelf-redo')" :disabled="!canRedo" @click="redo" />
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
</style>
