<script setup lang="ts">
import { t } from '../../../../language/t'
import ImportSheet from '../../../kit/ui/shelf/ImportSheet.vue'
import KindField from './KindField.vue'
import { LISTS } from './shelf'
import WordChips from './WordChips.vue'

const MAX_SHOWN = 200

const open = defineModel<boolean>('open', { required: true })

const andMore = (count: number): string => t('typing-list-more', { count, digits: String(count) })
</script>

<template>
  <ImportSheet v-slot="{ item, again }" v-model:open="open" :material="LISTS">
    <KindField :model-value="item.kind" @update:model-value="again" />
    <WordChips :words="item.entries.slice(0, MAX_SHOWN)" />
    <p v-if="item.entries.length > MAX_SHOWN" class="muted">
      {{ andMore(item.entries.length - MAX_SHOWN) }}
    </p>
  </ImportSheet>
</template>
