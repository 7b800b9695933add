<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { useId } from 'vue'
import './field.css'

defineProps<{
  label: string
  options: readonly { value: string; label: string; disabled?: boolean }[]
}>()
const chosen = defineModel<string>({ required: true })
const id = useId()
</script>

<template>
  <div class="field">
    <label class="field-label" :for="id">{{ label }}</label>
    <div class="select">
      <select :id="id" v-model="chosen" class="field-box">
        <option
          v-for="option in options"
          :key="option.value"
          :value="option.value"
          :disabled="option.disabled"
        >
          {{ option.label }}
        </option>
      </select>
      <ChevronDown class="arrow" aria-hidden="true" />
    </div>
  </div>
</template>

<style scoped>
.select {
  position: relative;
}

select {
  width: 100%;
  padding-block: 0.625rem;
  padding-inline: 0.875rem 2.25rem;
  text-overflow: ellipsis;
  appearance: none;
  cursor: pointer;
}

select:focus-visible {
  outline-offset: -1px;
}

option {
  background: var(--surface);
}

.arrow {
  position: absolute;
  inset-block: 0;
  inset-inline-end: 0.625rem;
  width: 1.25rem;
  height: 100%;
  color: var(--text-muted);
  pointer-events: none;
}
</style>
