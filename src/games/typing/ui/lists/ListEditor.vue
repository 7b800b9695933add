<script setup lang="ts">
import { computed, onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import TextField from '../../../../ui/TextField.vue'
import { Warnings } from '../../../kit/files/report'
import { useMayClose } from '../../../kit/ui/shelf/mayClose'
import ShelfEditor from '../../../kit/ui/shelf/ShelfEditor.vue'
import { useHistory } from '../../../kit/ui/shelf/useHistory'
import WarningList from '../../../kit/ui/shelf/WarningList.vue'
import { entriesOf, linesOf } from '../../lists/entries'
import { isSameList, whyUnplayable, type Kind, type WordList } from '../../lists/list'
import KindField from './KindField.vue'
import { LISTS, shelf } from './shelf'

/** The whole text is read again for each save, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 300
const HINTS: Record<Kind, string> = {
  words: 'One to a line, or parted by spaces or commas.',
  sentences: 'One to a line.',
}

const props = defineProps<{ id: string; list: WordList }>()

const history = useHistory(
  () => props.list,
  (list) => shelf.save(props.id, list),
)
const text = ref(props.list.entries.join('\n'))
const problem = ref<string>()
const warnings = shallowRef<readonly string[]>([])
const hint = computed(() => {
  const why = whyUnplayable(props.list)
  return `${HINTS[props.list.kind]} ${why ? `${why} to be played.` : 'It is saved as you go.'}`
})
/** The entries that the text was last read as. Any others come from an undo, or from another tab. */
let read = props.list.entries
let timer: ReturnType<typeof setTimeout> | undefined

function save(kind = props.list.kind): void {
  clearTimeout(timer)
  timer = undefined
  const found = new Warnings()
  const { entries, fault } = entriesOf(linesOf(text.value), kind, found)
  problem.value = fault?.message
  warnings.value = found.list()
  const next = { ...props.list, kind, entries }
  // One that has just been deleted must not come back.
  if (isSameList(next, props.list) || !shelf.get(props.id)) return
  read = entries
  history.change(next)
}

function onInput(typed: string): void {
  text.value = typed
  clearTimeout(timer)
  timer = setTimeout(save, TYPING_PAUSE_MS)
}

function flush(): void {
  if (timer !== undefined) save()
}

watch(
  () => props.list.entries,
  (entries) => {
    if (entries === read) return
    read = entries
    text.value = entries.join('\n')
    problem.value = undefined
    warnings.value = []
  },
)
useMayClose(() => (flush(), problem.value))
onBeforeUnmount(flush)
</script>

<template>
  <div class="stack">
    <ShelfEditor :id :material="LISTS" :item="list" :history><slot /></ShelfEditor>
    <KindField :model-value="list.kind" @update:model-value="save" />
    <TextField
      :model-value="text"
      :label="`The ${list.kind}`"
      :hint
      :error="problem"
      multiline
      rows="12"
      dir="auto"
      autocapitalize="none"
      @update:model-value="onInput"
      @blur="flush"
    />
    <WarningList :warnings="warnings" />
  </div>
</template>
