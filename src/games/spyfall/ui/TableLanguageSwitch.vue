<script setup lang="ts">
import { t } from '../../../language/t'
import SwitchField from '../../../ui/SwitchField.vue'
import { useTableLanguage } from './tableLanguage'

const table = useTableLanguage()
</script>

<template>
  <SwitchField
    v-if="table?.offered.value"
    v-model="table.shown.value"
    :label="t('spyfall-table-language', { language: table.offered.value.name })"
  />
</template>
