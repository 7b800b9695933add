<script setup lang="ts">
import { ref, watch } from 'vue'
import { nameProblem, type NameProblem, tidyName } from '../../engine/name'
import AppButton from '../../ui/AppButton.vue'
import TextField from '../../ui/TextField.vue'
import { refusalWords } from './refusals'

const props = defineProps<{ label: string; action: string; initial?: string }>()
const emit = defineEmits<{ name: [name: string] }>()

const draft = ref(props.initial ?? '')
const problem = ref<NameProblem | null>(null)
watch(draft, () => (problem.value = null))

function submit(): void {
  problem.value = nameProblem(draft.value)
  if (problem.value) return
  emit('name', tidyName(draft.value))
  if (props.initial === undefined) draft.value = ''
}
</script>

<template>
  <form class="name-form" novalidate @submit.prevent="submit">
    <TextField
      v-model="draft"
      :label="label"
      :error="problem && refusalWords(problem)"
      dir="auto"
      autocomplete="off"
    />
    <AppButton type="submit">{{ action }}</AppButton>
  </form>
</template>

<style scoped>
.name-form {
  display: grid;
  gap: var(--space-2);
}
</style>
