<script setup lang="ts">
import ImportSheet from '../../../kit/ui/shelf/ImportSheet.vue'
import { PACKS } from './library'
import LocationList from './LocationList.vue'

const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <ImportSheet v-slot="{ item }" v-model:open="open" :material="PACKS">
    <LocationList :locations="item.locations" />
  </ImportSheet>
</template>
