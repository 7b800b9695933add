<script setup lang="ts">
import { onScopeDispose, ref, useId, watch } from 'vue'
import './field.css'

/** A change that the owner has not taken by then was refused or lost, and the switch goes back. */
const SETTLE_MS = 3000

const { modelValue } = defineProps<{
  modelValue: boolean
  label: string
  hint?: string
  disabled?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [on: boolean] }>()
const id = useId()
const shown = ref(modelValue)
let timer: ReturnType<typeof setTimeout> | undefined

function flip(next: boolean): void {
  shown.value = next
  emit('update:modelValue', next)
  clearTimeout(timer)
  timer = setTimeout(() => (shown.value = modelValue), SETTLE_MS)
}

watch(
  () => modelValue,
  (now) => (shown.value = now),
)
onScopeDispose(() => clearTimeout(timer))
</script>

<template>
  <div class="switch-field">
    <div class="words">
      <label class="field-label" :for="id">{{ label }}</label>
      <p v-if="hint" :id="`${id}-hint`" class="field-hint">{{ hint }}</p>
    </div>
    <input
      :id="id"
      :checked="shown"
      type="checkbox"
      role="switch"
      :disabled="disabled"
      :aria-describedby="hint ? `${id}-hint` : undefined"
      @change="flip(!shown)"
    />
  </div>
</template>

<style scoped>
.switch-field {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-4);
  min-height: var(--target);
}

.words {
  flex: 1;
  min-width: 0;
}

/* The whole row takes a tap. */
label::after {
  content: '';
  position: absolute;
  inset: 0;
  cursor: pointer;
}

input {
  position: relative;
  flex: none;
  width: 3.25rem;
  height: 2rem;
  margin: 0;
  border: 1px solid var(--line-strong);
  border-radius: 1rem;
  background: var(--well);
  cursor: pointer;
  appearance: none;
}

input::before {
  content: '';
  position: absolute;
  top: calc(0.3125rem - 1px);
  inset-inline-start: calc(0.3125rem - 1px);
  width: 1.375rem;
  height: 1.375rem;
  border-radius: 50%;
  background: var(--line-strong);
  scale: 0.8;
  transition: translate var(--motion-short) var(--ease);
}

input:checked {
  border-color: var(--brass-edge);
  background: var(--brass-face);
}

input:checked::before {
  background: var(--on-brass-face);
  translate: calc(1.25rem * var(--flow)) 0;
  scale: 1;
}

input:disabled {
  opacity: 0.45;
  cursor: not-allowed;
}

@media (forced-colors: active) {
  input {
    appearance: auto;
  }
}
</style>
