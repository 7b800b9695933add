<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import FilePicker from '../../../../ui/FilePicker.vue'
import { plural } from '../../../../ui/format'
import TextField from '../../../../ui/TextField.vue'
import { textProblem } from '../../packs/edit'
import { readPackFile, readPackText } from '../../packs/read/readPack'
import type { Reading } from '../../packs/read/readPack'
import { tidy } from '../../packs/tidy'
import { addPack } from './library'
import LocationList from './LocationList.vue'
import { useFileDrop } from './useFileDrop'
import WarningList from './WarningList.vue'

const UNREADABLE = 'That file could not be opened. If it is a folder, choose a file inside it.'

const open = defineModel<boolean>('open', { required: true })
const emit = defineEmits<{ imported: [id: string] }>()

const pasted = ref('')
const name = ref('')
const reading = shallowRef<Reading>()
const summary = useTemplateRef('summary')
const refusal = useTemplateRef('refusal')
const nameProblem = computed(() => textProblem(tidy(name.value)))

watch(open, (isOpen) => {
  if (!isOpen) reading.value = undefined
})

useFileDrop(([file, ...more]) => {
  open.value = true
  if (more.length > 0) void show({ ok: false, message: 'Drop one file at a time.' })
  else if (file) void readFile(file)
})

async function readFile(file: File): Promise<void> {
  await show(await readPackFile(file).catch(() => ({ ok: false, message: UNREADABLE }) as const))
}

async function show(result: Reading): Promise<void> {
  reading.value = result
  if (result.ok) name.value = result.pack.name
  await nextTick()
  summary.value?.focus()
  refusal.value?.scrollIntoView({ block: 'nearest' })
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
    <template v-if="reading?.ok">
      <h3 ref="summary" tabindex="-1">
        Found {{ plural(reading.pack.locations.length, 'location') }}
      </h3>
      <WarningList :warnings="reading.warnings" />
      <TextField v-model="name" label="Pack name" :error="nameProblem" autocomplete="off" />
      <LocationList :locations="reading.pack.locations" />
    </template>
    <template v-else>
      <div v-if="reading" ref="refusal" class="refusal">
        <AppNotice tone="error">{{ reading.message }}</AppNotice>
      </div>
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
    <template #actions>
      <template v-if="reading?.ok">
        <AppButton @click="reading = undefined">Go back</AppButton>
        <AppButton variant="primary" :why="nameProblem && 'Mend its name first'" @click="save">
          Save pack
        </AppButton>
      </template>
      <AppButton
        v-else
        variant="primary"
        :why="pasted.trim() ? null : 'Paste something first'"
        @click="show(readPackText(pasted))"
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
