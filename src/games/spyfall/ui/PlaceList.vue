<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../../language/t'
import TextField from '../../../ui/TextField.vue'
import type { Place } from '../rules/shapes'
import { matcher } from './packs/filter'
import { locationName } from './packs/names'
import { sortedPlaces } from './places'
import { useTableLanguage } from './tableLanguage'
import TableLanguageSwitch from './TableLanguageSwitch.vue'
import TableName from './TableName.vue'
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

const table = useTableLanguage()
const words = computed(() => table?.words.value)
const sorted = computed(() => sortedPlaces(places))
const filter = ref('')
const shown = computed(() => {
  const matches = matcher(filter.value)
  return sorted.value.filter(
    ({ name, place }) =>
      matches({ name }) || (words.value && matches({ name: locationName(place, words.value) })),
  )
})
</script>

<template>
  <div class="places">
    <TableLanguageSwitch />
    <TextField
      v-if="places.length > FILTER_ABOVE_LOCATIONS"
      v-model="filter"
      dir="auto"
      :label="t('spyfall-filter')"
    />
    <ul v-if="shown.length > 0" :aria-label="t('spyfall-places')">
      <li v-for="{ at: index, place, name } in shown" :key="index">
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
          <span class="label"
            ><bdi>{{ name }}</bdi
            ><TableName v-if="words && 'id' in place" :words :place
          /></span>
          <span v-if="index === struck" class="visually-hidden">{{ t('spyfall-struck') }}</span>
        </button>
      </li>
    </ul>
    <p v-else class="muted">{{ t('spyfall-filter-none', { text: filter }) }}</p>
  </div>
</template>

<style scoped src="./choices.css"></style>
<style scoped>
/* Some languages have single words that are wider than a button. */
.label:not(:lang(en)) {
  hyphens: auto;
}
.places {
  display: grid;
  gap: var(--space-2);
}
.icon {
  font-size: 1.25em;
}
</style>
