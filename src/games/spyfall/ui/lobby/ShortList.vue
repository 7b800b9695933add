<script setup lang="ts">
import NumberField from '../../../../ui/NumberField.vue'
import SwitchField from '../../../../ui/SwitchField.vue'
import { SHORT_LIST } from '../../rules/limits'

const size = defineModel<number>({ required: true })
</script>

<template>
  <SwitchField
    :model-value="size > 0"
    label="Short list"
    hint="Draws a few of the locations for the match, which gives a small group’s spy a chance."
    @update:model-value="size = $event ? SHORT_LIST.usual : 0"
  />
  <NumberField
    v-if="size > 0"
    v-model="size"
    label="Locations on the short list"
    :min="SHORT_LIST.min"
    :max="SHORT_LIST.max"
  />
</template>
