<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import TextField from '../../ui/TextField.vue'

const props = defineProps<{
  /** Takes a code, and gives what is wrong with it, or null. */
  use: (text: string) => PlainId | null
}>()

const text = ref('')
const error = ref<PlainId | null>(null)
const field = useTemplateRef('field')
const focus = (): void => field.value?.focus()

watch(text, () => (error.value = null), { flush: 'sync' })
onMounted(focus)
defineExpose({ focus })

function submit(): void {
  if (text.value.trim() === '') error.value = 'pairing-paste-first'
  else error.value = props.use(text.value)
  if (!error.value) text.value = ''
}
</script>

<template>
  <form class="paste" novalidate @submit.prevent="submit">
    <TextField
      ref="field"
      v-model="text"
      :label="t('pairing-code')"
      :error="error && t(error)"
      dir="ltr"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
    />
    <AppButton type="submit">{{ t('pairing-use') }}</AppButton>
  </form>
</template>

<style scoped>
.paste {
  display: grid;
  gap: var(--space-2);
}
</style>
