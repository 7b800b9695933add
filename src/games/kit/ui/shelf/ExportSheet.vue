<script setup lang="ts" generic="Item extends Named">
import { Download, Link, Share2 } from '@lucide/vue'
import { computed } from 'vue'
import { canShareFile, saveFile, shareFile } from '../../../../device/share'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { passOnLink, useAppLink } from '../../../../ui/appLink'
import AppSheet from '../../../../ui/AppSheet.vue'
import { MAX_LINK_CHARACTERS, packForLink } from '../../files/link'
import { fileName } from '../../files/names'
import type { FileForm, Material } from './material'
import './shelf.css'
import type { Named } from './shelf'

const { material, item, forms } = defineProps<{
  material: Material<Item>
  item: Item
  forms: readonly [FileForm<Item>, ...FileForm<Item>[]]
}>()
defineEmits<{ close: [] }>()

const linkTo = useAppLink()
const packed = computed(() => packForLink(JSON.stringify(JSON.parse(forms[0].write(item)))))
const link = computed(() => linkTo(`${material.path}?link=${packed.value}`))
const fits = computed(() => link.value.length <= MAX_LINK_CHARACTERS)

function send(form: FileForm<Item>, way: typeof saveFile): void {
  way(fileName(item.name, form.extension), form.write(item), form.type)
}
</script>

<template>
  <AppSheet open :title="t('shelf-export')" @update:open="$emit('close')">
    <div class="stack export-form">
      <h3>{{ t('shelf-link') }}</h3>
      <p class="muted">
        {{ t(fits ? material.words.inLink : material.words.notInLink) }}
      </p>
      <AppButton v-if="fits" :icon="Link" @click="passOnLink(link, item.name)">{{
        t('shelf-share-link')
      }}</AppButton>
      <AppButton v-else :icon="Share2" @click="send(forms[0], shareFile)">{{
        t('shelf-share-file')
      }}</AppButton>
    </div>
    <div v-for="form in forms" :key="form.label" class="stack export-form">
      <h3>{{ t(form.title) }}</h3>
      <p class="muted">{{ t(form.use) }}</p>
      <div class="shelf-buttons">
        <AppButton :icon="Download" @click="send(form, saveFile)">{{
          t('shelf-download', { form: form.label })
        }}</AppButton>
        <AppButton
          v-if="canShareFile(fileName(item.name, form.extension), form.type)"
          :icon="Share2"
          @click="send(form, shareFile)"
        >
          {{ t('shelf-share', { form: form.label }) }}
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
