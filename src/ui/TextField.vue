<script setup lang="ts">
import { computed, useAttrs, useId, useTemplateRef } from 'vue'
import './field.css'

defineOptions({ inheritAttrs: false })
const props = defineProps<{
  label: string
  hint?: string
  error?: string | null
  multiline?: boolean
}>()
const text = defineModel<string>({ required: true })

const id = useId()
const attrs = useAttrs()
const box = useTemplateRef<HTMLInputElement | HTMLTextAreaElement>('box')
const describedBy = computed(() =>
  [props.error && `${id}-error`, props.hint && `${id}-hint`].filter(Boolean).join(' '),
)

/** A class lays out the whole field. Every other attribute is meant for the box. */
const boxAttrs = (): object => ({ ...attrs, class: undefined })

// Not v-model, which holds a word back for as long as an Android keyboard is composing it.
function read(): void {
  text.value = box.value?.value ?? ''
}

defineExpose({ focus: (): void => box.value?.focus(), select: (): void => box.value?.select() })
</script>

<template>
  <div class="field" :class="$attrs.class">
    <label class="field-label" :for="id">{{ label }}</label>
    <component
      :is="multiline ? 'textarea' : 'input'"
      :id="id"
      ref="box"
      class="field-box"
      :value="text"
      :rows="multiline ? 4 : undefined"
      :aria-invalid="error ? true : undefined"
      :aria-describedby="describedBy || undefined"
      v-bind="boxAttrs()"
      @input="read"
    />
    <p v-if="error" :id="`${id}-error`" class="field-error" role="alert">{{ error }}</p>
    <p v-if="hint" :id="`${id}-hint`" class="field-hint">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field-box {
  width: 100%;
  padding: 0.625rem 0.875rem;
  resize: vertical;
}

.field-box:focus-visible {
  outline-offset: -1px;
}

.field-box[aria-invalid] {
  border-color: var(--danger);
  box-shadow: inset 0 0 0 1px var(--danger);
}
</style>
