<script setup lang="ts">
import { Download, Pencil } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import SelectField from '../../../../ui/SelectField.vue'
import { sizeText } from '../../../kit/ui/shelf/material'
import { whyUnplayable } from '../../lists/list'
import { LISTS, shelf } from '../lists/shelf'
import type { OtherList } from './otherLists'

const ListImport = defineAsyncComponent(() => import('../lists/ListImport.vue'))

const { language, others } = defineProps<{
  language: string
  others: ReadonlyMap<string, OtherList>
}>()
const chosen = defineModel<string | null>({ required: true })
/** Null until it is first asked for. */
const importing = ref<boolean | null>(null)

const options = computed(() => {
  const own = shelf.sorted().map(([value, list]) => {
    const why = whyUnplayable(list)
    return {
      value,
      label: why
        ? t('typing-pick-short', { name: list.name })
        : t('typing-pick-sized', { name: list.name, size: sizeText(LISTS, list) }),
      disabled: why !== null,
    }
  })
  const other = [...others].map(([value, { name }]) => ({ value, label: name }))
  return [{ value: '', label: t('typing-everyday', { language }) }, ...own, ...other]
})
</script>

<template>
  <div class="picker">
    <SelectField
      :model-value="chosen ?? ''"
      :label="t('typing-pick-list')"
      :options
      @update:model-value="chosen = $event || null"
    />
    <div class="row">
      <AppButton variant="quiet" size="small" :icon="Download" @click="importing = true">
        {{ t('typing-pick-import') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="Pencil" to="/words">{{
        t('typing-pick-edit')
      }}</AppButton>
    </div>
    <ListImport v-if="importing !== null" v-model:open="importing" @imported="chosen = $event" />
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
  justify-content: center;
  gap: 0;
  margin-top: var(--space-1);
}
</style>
