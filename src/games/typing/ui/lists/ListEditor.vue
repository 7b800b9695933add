<script setup lang="ts">
import { computed, onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import { t } from '../../../../language/t'
import TextField from '../../../../ui/TextField.vue'
import { Warnings, type Finding } from '../../../kit/files/report'
import { useMayClose } from '../../../kit/ui/shelf/mayClose'
import { findingText } from '../../../kit/ui/shelf/notes'
import ShelfEditor from '../../../kit/ui/shelf/ShelfEditor.vue'
import { useHistory } from '../../../kit/ui/shelf/useHistory'
import WarningList from '../../../kit/ui/shelf/WarningList.vue'
import { entriesOf, linesOf } from '../../lists/entries'
import { isSameList, whyUnplayable, type WordList } from '../../lists/list'
import KindField from './KindField.vue'
import { LISTS, shelf } from './shelf'

/** The whole text is read again for each save, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 300

const props = defineProps<{ id: string; list: WordList }>()

const history = useHistory(
  () => props.list,
  (list) => shelf.save(props.id, list),
)
const text = ref(props.list.entries.join('\n'))
const fault = shallowRef<Finding>()
const problem = computed(() => fault.value && findingText(fault.value))
const warnings = shallowRef<readonly Finding[]>([])
const hint = computed(() => {
  const why = whyUnplayable(props.list)
  const state = why ? t('typing-list-to-play', why) : t('typing-list-saved')
  return `${t('typing-list-hint', { kind: props.list.kind })} ${state}`
})
/** The entries that the text was last read as. Any others come from an undo, or from another tab. */
let read = props.list.entries
let timer: ReturnType<typeof setTimeout> | undefined

function save(kind = props.list.kind): void {
  clearTimeout(timer)
  timer = undefined
  const found = new Warnings()
  const { entries, fault: refusal } = entriesOf(linesOf(text.value), kind, found)
  fault.value = refusal?.why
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
    fault.value = undefined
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
      :label="t('typing-list-entries', { kind: list.kind })"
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
