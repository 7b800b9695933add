<script setup lang="ts" generic="Item extends Named">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import FilePicker from '../../../../ui/FilePicker.vue'
import SelectField from '../../../../ui/SelectField.vue'
import TextField from '../../../../ui/TextField.vue'
import WaitingLine from '../../../../ui/WaitingLine.vue'
import { textProblem } from '../../files/names'
import type { Reading } from '../../files/reader'
import { refused, type Finding } from '../../files/report'
import type { Source } from '../../files/source'
import { tidy } from '../../files/tidy'
import { encodingOptions, usualEncoding } from './encodings'
import { readAway, sizeOf, type Material } from './material'
import { findingText, noteText } from './notes'
import type { Named } from './shelf'
import { useFileDrop } from './useFileDrop'
import WarningList from './WarningList.vue'

/** A file that is not UTF-8, kept so that it can be read again in each encoding chosen. */
interface UndecodedFile {
  readonly file: File
  readonly cause: Finding
}

/** `link` is the packed part of a link to read. */
const props = defineProps<{ material: Material<Item>; link?: string }>()
defineSlots<{ default(props: { item: Item; again(as: string): void }): unknown }>()
const open = defineModel<boolean>('open', { required: true })
const emit = defineEmits<{ imported: [id: string] }>()

const { words } = props.material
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
  if (awaited.value) return t('shelf-still-reading')
  if (!reading.value?.ok) return t('shelf-nothing-read')
  return nameProblem.value && t('shelf-mend-name')
})

watch(open, (isOpen) => {
  if (!isOpen) goBack()
})

useFileDrop(([file, ...more]) => {
  open.value = true
  if (more.length > 0) void show(refused({ code: 'file-one-at-a-time' }))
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
  if (again) await show(again, { file, cause: result.why })
}

async function preview(): Promise<void> {
  const result = await read({ pasted: pasted.value })
  if (result) await show(result)
}

function nameOf(item: Item): string {
  return item.name || t(words.unnamed)
}

async function show(result: Reading<Item>, source?: UndecodedFile): Promise<void> {
  reading.value = result
  undecoded.value = source
  name.value = readName = result.ok ? nameOf(result.value) : ''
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
  if (result.ok && name.value === readName) name.value = readName = nameOf(result.value)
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
  <AppSheet v-model:open="open" :title="t(words.import)">
    <template v-if="undecoded">
      <div ref="cause" tabindex="-1">
        <AppNotice tone="warning" data-testid="encoding-cause">
          {{ findingText(undecoded.cause) }} {{ t('file-choose-encoding') }}
        </AppNotice>
      </div>
      <SelectField
        :label="t('file-encoding-label')"
        :options="encodingOptions()"
        :model-value="encoding"
        @update:model-value="readAgain({ encoding: $event })"
      />
    </template>
    <div v-if="reading && !reading.ok" ref="refusal" class="refusal">
      <AppNotice tone="error">{{
        reading.needsEncoding ? t('file-wrong-encoding') : findingText(reading.why)
      }}</AppNotice>
    </div>
    <template v-if="reading?.ok">
      <h3 ref="summary" tabindex="-1">{{ t(words.found, sizeOf(material, reading.value)) }}</h3>
      <WarningList :warnings="reading.warnings" />
      <TextField
        v-model="name"
        :label="t(words.name)"
        :error="nameProblem && noteText(nameProblem)"
        dir="auto"
        autocomplete="off"
      />
      <slot :item="reading.value" :again="(as) => readAgain({ as })" />
    </template>
    <template v-else-if="!undecoded">
      <div class="stack drop-zone">
        <FilePicker :label="t('shelf-choose-file')" @file="readFile" />
        <p class="shelf-detail">{{ t(words.drop) }} {{ t('shelf-preview-first') }}</p>
      </div>
      <TextField
        v-model="pasted"
        :label="t('shelf-paste')"
        :placeholder="t(words.example)"
        dir="auto"
        multiline
        spellcheck="false"
      />
    </template>
    <WaitingLine v-if="awaited && !undecoded" role="status">{{ t('shelf-reading') }}</WaitingLine>
    <template #actions>
      <template v-if="reading?.ok || undecoded">
        <AppButton @click="goBack">{{ t('shelf-go-back') }}</AppButton>
        <AppButton variant="primary" :why="whyNotSave" @click="save">
          {{ t(words.save) }}
        </AppButton>
      </template>
      <AppButton
        v-else
        variant="primary"
        :why="pasted.trim() ? null : t('shelf-paste-first')"
        @click="preview"
      >
        {{ t('shelf-preview') }}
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
