<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import TextField from '../../ui/TextField.vue'

const props = defineProps<{
  /** Takes a code, and gives what is wrong with it, or null. */
  use: (text: string) => string | null
}>()

const text = ref('')
const error = ref<string | null>(null)
const field = useTemplateRef('field')
const focus = (): void => field.value?.focus()

watch(text, () => (error.value = null), { flush: 'sync' })
onMounted(focus)
defineExpose({ focus })

function submit(): void {
  if (text.value.trim() === '') error.value = 'Paste the other device’s code here first.'
  else error.value = props.use(text.value)
  if (!error.value) text.value = ''
}
</script>

<template>
  <form class="paste" novalidate @submit.prevent="submit">
    <TextField
      ref="field"
      v-model="text"
      label="Pairing code"
      :error="error"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
    />
    <AppButton type="submit">Use code</AppButton>
  </form>
</template>

<style scoped>
.paste {
  display: grid;
  gap: var(--space-2);
}
</style>
