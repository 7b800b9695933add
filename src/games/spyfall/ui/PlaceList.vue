<script setup lang="ts">
import { computed, ref } from 'vue'
import TextField from '../../../ui/TextField.vue'
import type { Place } from '../rules/shapes'
import { matcher } from './packs/filter'
import { PLAIN_ICON } from './words'

const FILTER_ABOVE_LOCATIONS = 24

/** With `guessing`, a tap picks a location. Otherwise it crosses one off. */
const { places, crossed, guessing } = defineProps<{
  places: readonly Place[]
  crossed: readonly number[]
  guessing?: boolean
  picked?: number | null
  /** Known to be wrong. */
  struck?: number
}>()
defineEmits<{ tap: [place: number] }>()

const filter = ref('')
const shown = computed(() => {
  const matches = matcher(filter.value)
  return [...places.entries()].filter(([, { name }]) => matches({ name, roles: [] }))
})
</script>

<template>
  <div class="places">
    <TextField v-if="places.length > FILTER_ABOVE_LOCATIONS" v-model="filter" label="Filter" />
    <ul v-if="shown.length > 0" aria-label="Locations">
      <li v-for="[index, place] in shown" :key="index">
        <button
          type="button"
          :class="
            index === picked ? 'chosen' : { crossed: crossed.includes(index) || index === struck }
          "
          :disabled="index === struck"
          :aria-pressed="guessing ? index === picked : crossed.includes(index)"
          @click="$emit('tap', index)"
        >
          <span class="icon" aria-hidden="true">{{ place.icon ?? PLAIN_ICON }}</span>
          <span class="label">{{ place.name }}</span>
          <span v-if="index === struck" class="visually-hidden">(on your card, and wrong)</span>
        </button>
      </li>
    </ul>
    <p v-else class="muted">No location has “{{ filter }}” in its name.</p>
  </div>
</template>

<style scoped src="./choices.css"></style>
<style scoped>
.places {
  display: grid;
  gap: var(--space-2);
}
.icon {
  font-size: 1.25em;
}
</style>
