<script setup lang="ts">
import ChoiceField from '../../../../ui/ChoiceField.vue'
import type { Kind } from '../../lists/list'

const kind = defineModel<Kind>({ required: true })

const OPTIONS = [
  { value: 'words', label: 'Words' },
  { value: 'sentences', label: 'Sentences' },
] as const
</script>

<template>
  <ChoiceField v-model="kind" label="It is a list of" :options="OPTIONS" />
</template>
