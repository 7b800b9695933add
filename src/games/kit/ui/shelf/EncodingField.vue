<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { useId } from 'vue'
import '../../../../ui/field.css'
import { ENCODINGS } from './encodings'

const encoding = defineModel<string>({ required: true })
const id = useId()
</script>

<template>
  <div class="field">
    <label class="field-label" :for="id">Text encoding</label>
    <div class="select">
      <select :id="id" v-model="encoding" class="field-box">
        <option v-for="{ name, label } in ENCODINGS" :key="name" :value="name">{{ label }}</option>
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
