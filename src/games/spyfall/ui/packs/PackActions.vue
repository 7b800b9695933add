<script setup lang="ts">
import { Copy, Trash2, Upload } from '@lucide/vue'
import { ref } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import { toast } from '../../../../ui/toast'
import { BUILT_IN } from '../../packs/builtIn'
import type { Pack } from '../../packs/pack'
import ExportSheet from './ExportSheet.vue'
import { addPack, deletePack } from './library'

const props = defineProps<{ id: string; pack: Pack }>()
const emit = defineEmits<{ copied: [id: string]; deleted: [] }>()
const exporting = ref(false)

function copy(): void {
  const id = addPack(props.pack)
  emit('copied', id)
  toast(`This is your copy of “${props.pack.name}”.`)
}

function remove(): void {
  emit('deleted')
  void deletePack(props.id)
}
</script>

<template>
  <div class="pack-buttons">
    <AppButton
      size="small"
      :icon="Upload"
      :why="pack.locations.length === 0 ? 'It is empty' : null"
      @click="exporting = true"
    >
      Export
    </AppButton>
    <AppButton size="small" :icon="Copy" @click="copy">Copy</AppButton>
    <AppButton v-if="!BUILT_IN.has(id)" size="small" :icon="Trash2" @click="remove"
      >Delete</AppButton
    >
    <ExportSheet v-model:open="exporting" :pack="pack" />
  </div>
</template>
