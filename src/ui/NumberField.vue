<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, ref, useId, watch } from 'vue'
import './field.css'
import { ENGLISH } from '../language/language'
import { language, t } from '../language/t'
import IconButton from './IconButton.vue'

const {
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
  step = 1,
  label,
  unit = '',
  hint = '',
} = defineProps<{
  label: string
  min?: number
  max?: number
  step?: number
  unit?: string
  hint?: string
}>()
const value = defineModel<number>({ required: true })

const id = useId()
const draft = ref<number | string>(value.value)
/** What was typed was not allowed. */
const corrected = ref(false)
watch(value, (now) => (draft.value = now))

/** The nearest allowed value. Rounding to six places keeps steps of 0.1 from drifting. */
function allowed(wanted: number): number {
  const stepped = min + Math.round((wanted - min) / step) * step
  return Math.min(max, Math.max(min, Number(stepped.toFixed(6))))
}

function choose(wanted: number): void {
  corrected.value = false
  value.value = draft.value = allowed(wanted)
}

function commit(): void {
  const typed = draft.value
  choose(typeof typed === 'number' ? typed : value.value)
  corrected.value = typed !== draft.value
}

/** Other languages set the label off with a colon, or keep a noun's capital. */
const inSentence = computed(() => (language.value.tag === ENGLISH ? label.toLowerCase() : label))
</script>

<template>
  <div class="field">
    <div class="line">
      <div class="words">
        <label class="field-label" :for="id">{{ label }}</label>
        <p v-if="hint" class="field-hint">{{ hint }}</p>
      </div>
      <div class="field-box stepper">
        <IconButton
          data-repeats
          :icon="Minus"
          :label="t('number-decrease', { label: inSentence })"
          :disabled="value <= min"
          @click="choose(Number(draft) - step)"
        />
        <input
          :id="id"
          v-model="draft"
          class="tabular"
          type="number"
          :inputmode="Number.isInteger(step) ? 'numeric' : 'decimal'"
          :min="min"
          :max="max"
          :step="step"
          :aria-describedby="unit ? `${id}-unit` : undefined"
          @change="commit"
        />
        <span v-if="unit" :id="`${id}-unit`" class="field-hint">{{ unit }}</span>
        <IconButton
          data-repeats
          :icon="Plus"
          :label="t('number-increase', { label: inSentence })"
          :disabled="value >= max"
          @click="choose(Number(draft) + step)"
        />
      </div>
    </div>
    <p v-if="corrected" class="field-error" role="alert">
      {{ t(step === 1 ? 'number-range' : 'number-range-steps', { min, max, step, value }) }}
    </p>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1) var(--space-3);
}

.words {
  flex: 1 1 5.5rem;
}

.stepper {
  display: flex;
  align-items: center;
}

input {
  width: 2.75rem;
  min-height: var(--target);
  padding: 0;
  border: 0;
  border-radius: var(--radius-s);
  background: none;
  font-weight: 700;
  text-align: center;
  outline-offset: -3px;
  appearance: textfield;
}

input::-webkit-inner-spin-button {
  appearance: none;
}
</style>
