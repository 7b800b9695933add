<script setup lang="ts" generic="Item extends Named">
import { Download, Link, Share2 } from '@lucide/vue'
import { computed } from 'vue'
import { canShareFile, saveFile, shareFile } from '../../../../device/share'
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
  <AppSheet open title="Export" @update:open="$emit('close')">
    <div class="stack export-form">
      <h3>Link</h3>
      <p class="muted">
        {{
          fits
            ? `The whole ${material.noun} is in the link, and no server sees it.`
            : `This ${material.noun} is too long for a link, so it goes as a file.`
        }}
      </p>
      <AppButton v-if="fits" :icon="Link" @click="passOnLink(link, item.name)"
        >Share as a link</AppButton
      >
      <AppButton v-else :icon="Share2" @click="send(forms[0], shareFile)"
        >Share as a file</AppButton
      >
    </div>
    <div v-for="form in forms" :key="form.label" class="stack export-form">
      <h3>{{ form.title }}</h3>
      <p class="muted">{{ form.use }}</p>
      <div class="shelf-buttons">
        <AppButton :icon="Download" @click="send(form, saveFile)"
          >Download {{ form.label }}</AppButton
        >
        <AppButton
          v-if="canShareFile(fileName(item.name, form.extension), form.type)"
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
