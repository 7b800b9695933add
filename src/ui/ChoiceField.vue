<script setup lang="ts" generic="Value extends string | number | boolean | null">
import { useId } from 'vue'
import FieldGroup from './FieldGroup.vue'

defineProps<{
  label: string
  options: readonly { value: Value; label: string; hint?: string }[]
  hint?: string
}>()
const chosen = defineModel<Value>({ required: true })
const id = useId()
</script>

<template>
  <FieldGroup :label="label">
    <div class="options" :class="{ explained: options.some((option) => option.hint) }">
      <label
        v-for="(option, index) in options"
        :key="index"
        class="option"
        :class="{ chosen: option.value === chosen }"
      >
        <input
          v-model="chosen"
          type="radio"
          :name="id"
          :value="option.value"
          :aria-labelledby="`${id}-${index}`"
          :aria-describedby="option.hint ? `${id}-${index}-hint` : undefined"
        />
        <span class="words">
          <span :id="`${id}-${index}`" class="field-label">{{ option.label }}</span>
          <span v-if="option.hint" :id="`${id}-${index}-hint`" class="field-hint">
            {{ option.hint }}
          </span>
        </span>
      </label>
    </div>
    <p v-if="hint" class="field-hint">{{ hint }}</p>
  </FieldGroup>
</template>

<style scoped>
.options {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.explained {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
}

.option {
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  padding-block: var(--space-2);
  padding-inline: 0.625rem var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  line-height: 1.25;
  cursor: pointer;
}

.explained .option {
  gap: var(--space-3);
  padding: 0.625rem var(--space-3);
}

.chosen {
  border-color: var(--accent-text);
  background: var(--surface-raised);
  box-shadow: inset 0 0 0 1px var(--accent-text);
}

.words {
  display: grid;
  min-width: 0;
}

input {
  flex: none;
  width: 1.125rem;
  height: 1.125rem;
  margin: 0;
  border: 1.5px solid var(--line-strong);
  border-radius: 50%;
  cursor: inherit;
  appearance: none;
}

input:checked {
  border: 0.35rem solid var(--accent-text);
}
</style>
