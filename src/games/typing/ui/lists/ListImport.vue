<script setup lang="ts">
import ImportSheet from '../../../kit/ui/shelf/ImportSheet.vue'
import KindField from './KindField.vue'
import { LISTS } from './shelf'
import WordChips from './WordChips.vue'

const MAX_SHOWN = 200

const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <ImportSheet
    v-slot="{ item, again }"
    v-model:open="open"
    :material="LISTS"
    forms="a plain list, CSV or an Excel workbook"
    example="because, friend, don’t, Wednesday, island"
  >
    <KindField :model-value="item.kind" @update:model-value="again" />
    <WordChips :words="item.entries.slice(0, MAX_SHOWN)" />
    <p v-if="item.entries.length > MAX_SHOWN" class="muted">
      And {{ item.entries.length - MAX_SHOWN }} more.
    </p>
  </ImportSheet>
</template>
