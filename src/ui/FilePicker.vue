<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { useTemplateRef } from 'vue'

defineProps<{ label: string; accept?: string }>()
const emit = defineEmits<{ file: [file: File] }>()
const input = useTemplateRef('input')

function take(): void {
  const file = input.value?.files?.[0]
  if (file) emit('file', file)
  // Emptied, so that choosing the same file again is a change too.
  if (input.value) input.value.value = ''
}
</script>

<template>
  <label class="file-picker hides-input">
    <FolderOpen class="icon" aria-hidden="true" />
    {{ label }}
    <input ref="input" type="file" :accept="accept" @change="take" />
  </label>
</template>

<style scoped>
.file-picker {
  position: relative;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-height: 3rem;
  padding: var(--space-2) 1.125rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-m);
  background: var(--surface-raised);
  box-shadow: 0 2px 0 var(--shadow);
  font-weight: 600;
  line-height: 1.2;
}

.file-picker:active {
  translate: 0 2px;
  box-shadow: none;
}

.icon {
  width: 1.2em;
  height: 1.2em;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  opacity: 0;
  font-size: 0;
  cursor: pointer;
}
</style>
