<script setup lang="ts">
import { t } from '../../../../language/t'
import NumberField from '../../../../ui/NumberField.vue'
import SwitchField from '../../../../ui/SwitchField.vue'
import { SHORT_LIST } from '../../rules/limits'

const size = defineModel<number>({ required: true })
</script>

<template>
  <SwitchField
    :model-value="size > 0"
    :label="t('spyfall-short-list')"
    :hint="t('spyfall-short-list-hint')"
    @update:model-value="size = $event ? SHORT_LIST.usual : 0"
  />
  <NumberField
    v-if="size > 0"
    v-model="size"
    :label="t('spyfall-short-list-size')"
    :min="SHORT_LIST.min"
    :max="SHORT_LIST.max"
  />
</template>
