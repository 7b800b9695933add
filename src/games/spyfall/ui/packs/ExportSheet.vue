<script setup lang="ts">
import { Download, Share2 } from '@lucide/vue'
import { canShareFile, saveFile, shareFile } from '../../../../device/share'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import type { Pack } from '../../packs/pack'
import { fileName, writeCsv, writeJson } from '../../packs/write'
import './packs.css'

const FORMS = [
  {
    label: 'JSON',
    title: 'Parlour’s own file',
    use: 'For a friend, or another device.',
    extension: 'json',
    type: 'application/json',
    write: writeJson,
  },
  {
    label: 'CSV',
    title: 'Spreadsheet',
    use: 'For Excel, Numbers or Google Sheets. It imports back the same.',
    extension: 'csv',
    type: 'text/csv',
    write: writeCsv,
  },
] as const

const props = defineProps<{ pack: Pack }>()
const open = defineModel<boolean>('open', { required: true })

function send(form: (typeof FORMS)[number], way: typeof saveFile): void {
  way(fileName(props.pack, form.extension), form.write(props.pack), form.type)
}
</script>

<template>
  <AppSheet v-model:open="open" title="Export">
    <div v-for="form in FORMS" :key="form.label" class="stack export-form">
      <h3>{{ form.title }}</h3>
      <p class="muted">{{ form.use }}</p>
      <div class="pack-buttons">
        <AppButton :icon="Download" @click="send(form, saveFile)"
          >Download {{ form.label }}</AppButton
        >
        <AppButton
          v-if="canShareFile(fileName(pack, form.extension), form.type)"
          :icon="Share2"
          @click="send(form, shareFile)"
        >
          Share {{ form.label }}
        </AppButton>
      </div>
    </div>
  </AppSheet>
</template>

<style scoped>
.export-form {
  gap: var(--space-2);
}
</style>
