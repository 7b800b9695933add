<script setup lang="ts">
import { useTemplateRef, type Component } from 'vue'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'

const props = defineProps<{ tabs: readonly { id: string; label: PlainId; icon: Component }[] }>()
const chosen = defineModel<string>({ required: true })

const list = useTemplateRef('list')

function step(by: number): void {
  const { tabs } = props
  const index = (tabs.findIndex(({ id }) => id === chosen.value) + by + tabs.length) % tabs.length
  chosen.value = tabs[index]?.id ?? chosen.value
  list.value?.querySelectorAll('button')[index]?.focus()
}
</script>

<template>
  <div
    ref="list"
    role="tablist"
    :aria-label="t('demo-screens')"
    @keydown.left="step(-1)"
    @keydown.right="step(1)"
  >
    <button
      v-for="{ id, label, icon } in tabs"
      :key="id"
      type="button"
      role="tab"
      :aria-selected="id === chosen"
      :aria-controls="`${id}-panel`"
      :tabindex="id === chosen ? 0 : -1"
      @click="chosen = id"
    >
      <component :is="icon" :size="18" aria-hidden="true" /> {{ t(label) }}
    </button>
  </div>
</template>

<style scoped>
div {
  display: flex;
  background: var(--surface);
}

button {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-height: var(--target);
  border: 0;
  border-bottom: 3px solid transparent;
  background: none;
  color: var(--text-muted);
  font-weight: 600;
  outline-offset: -3px;
}

button[aria-selected='true'] {
  border-color: var(--brass);
  color: var(--text);
}
</style>
