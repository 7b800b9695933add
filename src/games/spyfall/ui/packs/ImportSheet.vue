<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import FilePicker from '../../../../ui/FilePicker.vue'
import { plural } from '../../../../ui/format'
import TextField from '../../../../ui/TextField.vue'
import WaitingLine from '../../../../ui/WaitingLine.vue'
import { textProblem } from '../../packs/edit'
import type { Reading } from '../../packs/read/readPack'
import { tidy } from '../../packs/tidy'
import EncodingField from './EncodingField.vue'
import { usualEncoding } from './encodings'
import { addPack } from './library'
import LocationList from './LocationList.vue'
import type { PackSource } from './packWorker'
import { readAway } from './readAway'
import { useFileDrop } from './useFileDrop'
import WarningList from './WarningList.vue'

const WRONG_ENCODING = 'The file cannot be read in this encoding. Try another.'

/** A file that is not UTF-8, kept so that it can be read again in each encoding chosen. */
interface UndecodedFile {
  readonly file: File
  readonly cause: string
}

const open = defineModel<boolean>('open', { required: true })
const emit = defineEmits<{ imported: [id: string] }>()

const pasted = ref('')
const name = ref('')
/** The pack's name as the file gave it, to tell whether the user has changed it. */
let readName = ''
const reading = shallowRef<Reading>()
const undecoded = shallowRef<UndecodedFile>()
const encoding = ref('')
/** What is being read. An answer for anything else comes too late. */
const awaited = shallowRef<PackSource>()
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

async function read(source: PackSource): Promise<Reading | undefined> {
  awaited.value = source
  const result = await readAway(source)
  if (awaited.value !== source) return undefined
  awaited.value = undefined
  return result
}

async function readFile(file: File): Promise<void> {
  const result = await read({ from: file })
  if (!result) return
  if (result.ok || !result.needsEncoding) return show(result)
  encoding.value = usualEncoding(navigator.language)
  const again = await read({ from: file, encoding: encoding.value })
  if (again) await show(again, { file, cause: result.message })
}

async function preview(): Promise<void> {
  const result = await read({ from: pasted.value })
  if (result) await show(result)
}

async function show(result: Reading, source?: UndecodedFile): Promise<void> {
  reading.value = result
  undecoded.value = source
  name.value = readName = result.ok ? result.pack.name : ''
  await nextTick()
  ;(cause.value ?? summary.value)?.focus()
  refusal.value?.scrollIntoView({ block: 'nearest' })
}

/** The focus stays on the list, and a name that the user has typed is kept. */
async function chooseEncoding(chosen: string): Promise<void> {
  encoding.value = chosen
  const result = undecoded.value && (await read({ from: undecoded.value.file, encoding: chosen }))
  if (!result) return
  reading.value = result
  if (result.ok && name.value === readName) name.value = readName = result.pack.name
}

function goBack(): void {
  reading.value = undecoded.value = awaited.value = undefined
}

function save(): void {
  if (!reading.value?.ok) return
  const id = addPack({ name: tidy(name.value), locations: reading.value.pack.locations })
  pasted.value = ''
  open.value = false
  emit('imported', id)
}
</script>

<template>
  <AppSheet v-model:open="open" title="Import a pack">
    <template v-if="undecoded">
      <div ref="cause" tabindex="-1">
        <AppNotice tone="warning" data-testid="encoding-cause">
          {{ undecoded.cause }} Choose the one that makes the names below look right.
        </AppNotice>
      </div>
      <EncodingField :model-value="encoding" @update:model-value="chooseEncoding" />
    </template>
    <div v-if="reading && !reading.ok" ref="refusal" class="refusal">
      <AppNotice tone="error">{{
        reading.needsEncoding ? WRONG_ENCODING : reading.message
      }}</AppNotice>
    </div>
    <template v-if="reading?.ok">
      <h3 ref="summary" tabindex="-1">
        Found {{ plural(reading.pack.locations.length, 'location') }}
      </h3>
      <WarningList :warnings="reading.warnings" />
      <TextField v-model="name" label="Pack name" :error="nameProblem" autocomplete="off" />
      <LocationList :locations="reading.pack.locations" />
    </template>
    <template v-else-if="!undecoded">
      <div class="stack drop-zone">
        <FilePicker label="Choose a file" @file="readFile" />
        <p class="pack-detail">
          Or drop one here: CSV, JSON or a plain list. You see what was read before it is saved.
        </p>
      </div>
      <TextField
        v-model="pasted"
        label="Or paste a list or a table"
        placeholder="Lighthouse: Keeper, Tourist"
        multiline
        spellcheck="false"
      />
    </template>
    <WaitingLine v-if="awaited && !undecoded" role="status">Reading…</WaitingLine>
    <template #actions>
      <template v-if="reading?.ok || undecoded">
        <AppButton @click="goBack">Go back</AppButton>
        <AppButton variant="primary" :why="whyNotSave" @click="save"> Save pack </AppButton>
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
