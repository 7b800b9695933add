<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import { KINDS, type Kind } from '../../lists/list'

const kind = defineModel<Kind>({ required: true })

const options = computed(() =>
  KINDS.map((value) => ({ value, label: t(`typing-list-of-${value}`) })),
)
</script>

<template>
  <ChoiceField v-model="kind" :label="t('typing-list-of')" :options />
</template>
