<script setup lang="ts" generic="Id extends string">
import { computed } from 'vue'
import FieldGroup from '../../../../ui/FieldGroup.vue'

/** `lastHint` says why the only one that is ticked stays so. */
const { ids } = defineProps<{
  label: string
  ids: readonly Id[]
  nameOf: (id: Id) => string
  hints: readonly string[]
  lastHint: string
}>()
const leftOut = defineModel<Id[]>({ required: true })

const ticked = computed({
  get: () => ids.filter((id) => !leftOut.value.includes(id)),
  set: (chosen) => (leftOut.value = ids.filter((id) => !chosen.includes(id))),
})
</script>

<template>
  <FieldGroup :label>
    <div class="ticks">
      <label v-for="id in ids" :key="id">
        <input
          v-model="ticked"
          type="checkbox"
          :value="id"
          :disabled="ticked.length === 1 && ticked[0] === id"
        />
        {{ nameOf(id) }}
      </label>
    </div>
    <p v-for="(hint, at) in hints" :key="at" class="field-hint">{{ hint }}</p>
    <p v-if="ticked.length === 1" class="field-hint">{{ lastHint }}</p>
  </FieldGroup>
</template>

<style scoped>
.ticks {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
  gap: var(--space-2);
}

label {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  padding-inline: 0.625rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  font-weight: 600;
  line-height: 1.1;
  cursor: pointer;
}

input {
  flex: none;
  width: 1.125rem;
  height: 1.125rem;
  margin: 0;
  accent-color: var(--accent-text);
}
</style>
