<script setup lang="ts" generic="Item extends Named">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import FilePicker from '../../../../ui/FilePicker.vue'
import { capitalised } from '../../../../ui/format'
import SelectField from '../../../../ui/SelectField.vue'
import TextField from '../../../../ui/TextField.vue'
import WaitingLine from '../../../../ui/WaitingLine.vue'
import { textProblem } from '../../files/names'
import type { Reading } from '../../files/reader'
import type { Source } from '../../files/source'
import { tidy } from '../../files/tidy'
import { ENCODINGS, usualEncoding } from './encodings'
import { readAway, sizeText, type Material } from './material'
import type { Named } from './shelf'
import { useFileDrop } from './useFileDrop'
import WarningList from './WarningList.vue'

const WRONG_ENCODING = 'The file cannot be read in this encoding. Try another.'

/** A file that is not UTF-8, kept so that it can be read again in each encoding chosen. */
interface UndecodedFile {
  readonly file: File
  readonly cause: string
}

/** `forms` names the files that it takes, and `link` is the packed part of a link to read. */
const props = defineProps<{
  material: Material<Item>
  forms: string
  example: string
  link?: string
}>()
defineSlots<{ default(props: { item: Item; again(as: string): void }): unknown }>()
const open = defineModel<boolean>('open', { required: true })
const emit = defineEmits<{ imported: [id: string] }>()

const pasted = ref('')
const name = ref('')
/** The name as the file gave it, to tell whether the user has changed it. */
let readName = ''
const reading = shallowRef<Reading<Item>>()
const undecoded = shallowRef<UndecodedFile>()
const encoding = ref('')
/** What is being read. An answer for anything else comes too late. */
const awaited = shallowRef<Source>()
let latest: Source = { pasted: '' }
const cause = useTemplateRef('cause')
const summary = useTemplateRef('summary')
const refusal = useTemplateRef('refusal')
const nameProblem = computed(() => textProblem(tidy(name.value)))
const whyNotSave = computed(() => {
  if (awaited.value) return 'Still reading'
  if (!reading.value?.ok) return 'Nothing was read'
  return nameProblem.value && 'Mend its name first'
})

watch(open, (isOpen) => {
  if (!isOpen) goBack()
})

useFileDrop(([file, ...more]) => {
  open.value = true
  if (more.length > 0) void show({ ok: false, message: 'Drop one file at a time.' })
  else if (file) void readFile(file)
})

watch(
  () => props.link,
  async (link) => {
    if (link === undefined) return
    open.value = true
    const result = await read({ link })
    if (result) await show(result)
  },
  { immediate: true },
)

async function read(source: Source): Promise<Reading<Item> | undefined> {
  awaited.value = latest = source
  const result = await readAway(props.material, source)
  if (awaited.value !== source) return undefined
  awaited.value = undefined
  return result
}

async function readFile(file: File): Promise<void> {
  const result = await read({ file })
  if (!result) return
  if (result.ok || !result.needsEncoding) return show(result)
  encoding.value = usualEncoding(navigator.language)
  const again = await read({ file, encoding: encoding.value })
  if (again) await show(again, { file, cause: result.message })
}

async function preview(): Promise<void> {
  const result = await read({ pasted: pasted.value })
  if (result) await show(result)
}

async function show(result: Reading<Item>, source?: UndecodedFile): Promise<void> {
  reading.value = result
  undecoded.value = source
  name.value = readName = result.ok ? result.value.name : ''
  await nextTick()
  ;(cause.value ?? summary.value)?.focus()
  refusal.value?.scrollIntoView({ block: 'nearest' })
}

/** The focus stays where it is, and a name that the user has typed is kept. */
async function readAgain(change: { encoding?: string; as?: string }): Promise<void> {
  encoding.value = change.encoding ?? encoding.value
  const result = await read({ ...latest, ...change })
  if (!result) return
  reading.value = result
  if (result.ok && name.value === readName) name.value = readName = result.value.name
}

function goBack(): void {
  reading.value = undecoded.value = awaited.value = undefined
}

function save(): void {
  if (!reading.value?.ok) return
  const id = props.material.shelf.add({ ...reading.value.value, name: tidy(name.value) })
  pasted.value = ''
  open.value = false
  emit('imported', id)
}
</script>

<template>
  <AppSheet v-model:open="open" :title="`Import a ${material.noun}`">
    <template v-if="undecoded">
      <div ref="cause" tabindex="-1">
        <AppNotice tone="warning" data-testid="encoding-cause">
          {{ undecoded.cause }} Choose the one that makes the letters below look right.
        </AppNotice>
      </div>
      <SelectField
        label="Text encoding"
        :options="ENCODINGS"
        :model-value="encoding"
        @update:model-value="readAgain({ encoding: $event })"
      />
    </template>
    <div v-if="reading && !reading.ok" ref="refusal" class="refusal">
      <AppNotice tone="error">{{
        reading.needsEncoding ? WRONG_ENCODING : reading.message
      }}</AppNotice>
    </div>
    <template v-if="reading?.ok">
      <h3 ref="summary" tabindex="-1">Found {{ sizeText(material, reading.value) }}</h3>
      <WarningList :warnings="reading.warnings" />
      <TextField
        v-model="name"
        :label="`${capitalised(material.noun)} name`"
        :error="nameProblem"
        autocomplete="off"
      />
      <slot :item="reading.value" :again="(as) => readAgain({ as })" />
    </template>
    <template v-else-if="!undecoded">
      <div class="stack drop-zone">
        <FilePicker label="Choose a file" @file="readFile" />
        <p class="shelf-detail">
          Or drop one here: {{ forms }}. You see what was read before it is saved.
        </p>
      </div>
      <TextField
        v-model="pasted"
        label="Or paste a list or a table"
        :placeholder="example"
        multiline
        spellcheck="false"
      />
    </template>
    <WaitingLine v-if="awaited && !undecoded" role="status">Reading…</WaitingLine>
    <template #actions>
      <template v-if="reading?.ok || undecoded">
        <AppButton @click="goBack">Go back</AppButton>
        <AppButton variant="primary" :why="whyNotSave" @click="save">
          Save {{ material.noun }}
        </AppButton>
      </template>
      <AppButton
        v-else
        variant="primary"
        :why="pasted.trim() ? null : 'Paste something first'"
        @click="preview"
      >
        Preview
      </AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
.refusal {
  overflow-wrap: anywhere;
}

.drop-zone {
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-4);
  border: 2px dashed var(--line-strong);
  border-radius: var(--radius-l);
  text-align: center;
}
</style>
