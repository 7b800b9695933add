<script setup lang="ts">
import { ref, watch } from 'vue'
import { nameProblem, tidyName } from '../../engine/name'
import AppButton from '../../ui/AppButton.vue'
import TextField from '../../ui/TextField.vue'
import { ROOM_REFUSALS } from './refusals'

const props = defineProps<{ label: string; action: string; initial?: string }>()
const emit = defineEmits<{ name: [name: string] }>()

const draft = ref(props.initial ?? '')
const error = ref<string>()
watch(draft, () => (error.value = undefined))

function submit(): void {
  const problem = nameProblem(draft.value)
  error.value = problem ? ROOM_REFUSALS[problem] : undefined
  if (problem) return
  emit('name', tidyName(draft.value))
  if (props.initial === undefined) draft.value = ''
}
</script>

<template>
  <form class="name-form" novalidate @submit.prevent="submit">
    <TextField v-model="draft" :label="label" :error="error" autocomplete="off" />
    <AppButton type="submit">{{ action }}</AppButton>
  </form>
</template>

<style scoped>
.name-form {
  display: grid;
  gap: var(--space-2);
}
</style>
