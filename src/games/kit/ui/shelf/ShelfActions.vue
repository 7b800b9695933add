<script setup lang="ts" generic="Item extends Named">
import { Copy, Trash2, Upload } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { toast } from '../../../../ui/toast'
import ExportSheet from './ExportSheet.vue'
import type { FileForm, Material } from './material'
import type { Named } from './shelf'

/** With no `id`, it is built in. `whyNotExport` is for one that could not be imported again. */
const {
  material,
  item,
  id = undefined,
} = defineProps<{
  material: Material<Item>
  item: Item
  id?: string
  forms: readonly [FileForm<Item>, ...FileForm<Item>[]]
  whyNotExport: string | null
}>()
const emit = defineEmits<{ deleted: [] }>()
const router = useRouter()
const exporting = ref(false)

function copy(): void {
  void router.push(`${material.path}/${material.shelf.add(item)}`)
  toast(t('shelf-copied', { name: item.name }))
}

function remove(own: string): void {
  emit('deleted')
  void material.shelf.remove(own)
}
</script>

<template>
  <div class="shelf-buttons">
    <AppButton size="small" :icon="Upload" :why="whyNotExport" @click="exporting = true">
      {{ t('shelf-export') }}
    </AppButton>
    <AppButton size="small" :icon="Copy" @click="copy">{{ t('shelf-copy') }}</AppButton>
    <AppButton v-if="id" size="small" :icon="Trash2" @click="remove(id)">{{
      t('button-delete')
    }}</AppButton>
    <ExportSheet v-if="exporting" :material :item :forms @close="exporting = false" />
  </div>
</template>
