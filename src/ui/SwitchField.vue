<script setup lang="ts">
import { useId } from 'vue'
import './field.css'

defineProps<{ label: string; hint?: string; disabled?: boolean }>()
const on = defineModel<boolean>({ required: true })
const id = useId()
</script>

<template>
  <div class="switch-field">
    <div class="words">
      <label class="field-label" :for="id">{{ label }}</label>
      <p v-if="hint" :id="`${id}-hint`" class="field-hint">{{ hint }}</p>
    </div>
    <input
      :id="id"
      v-model="on"
      type="checkbox"
      role="switch"
      :disabled="disabled"
      :aria-describedby="hint ? `${id}-hint` : undefined"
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
  left: calc(0.3125rem - 1px);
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
  translate: 1.25rem 0;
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
