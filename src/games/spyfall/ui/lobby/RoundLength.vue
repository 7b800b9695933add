<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../../../language/t'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import NumberField from '../../../../ui/NumberField.vue'
import { ROUND_MINUTES } from '../../rules/limits'

const OTHER = 0
const options = computed(() => [
  ...ROUND_MINUTES.usual.map((value) => ({ value, label: t('spyfall-min', { count: value }) })),
  { value: OTHER, label: t('spyfall-other-length') },
])

const minutes = defineModel<number>({ required: true })

/** Keeps the field up while it is stepped through a usual length. */
const askedForOther = ref(false)
const other = computed(
  () => askedForOther.value || !ROUND_MINUTES.usual.some((usual) => usual === minutes.value),
)
const choice = computed({
  get: () => (other.value ? OTHER : minutes.value),
  set(value) {
    if (value !== OTHER) minutes.value = value
    askedForOther.value = value === OTHER
  },
})
</script>

<template>
  <ChoiceField v-model="choice" :label="t('spyfall-round-length')" :options />
  <NumberField
    v-if="other"
    v-model="minutes"
    :label="t('spyfall-minutes')"
    :min="ROUND_MINUTES.min"
    :max="ROUND_MINUTES.max"
    :step="1"
    @update:model-value="askedForOther = true"
  />
</template>
