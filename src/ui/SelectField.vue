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
  padding: 0.625rem 2.25rem 0.625rem 0.875rem;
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
  inset: 0 0.625rem 0 auto;
  width: 1.25rem;
  height: 100%;
  color: var(--text-muted);
  pointer-events: none;
}
</style>
