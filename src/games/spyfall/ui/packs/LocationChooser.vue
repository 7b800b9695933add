<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import TextField from '../../../../ui/TextField.vue'
import { keyOf, type AnyLocation } from '../../packs/builtIn'
import { sortedPlaces } from '../places'
import { FILTER_FROM, matcher } from './filter'
import LocationLabel from './LocationLabel.vue'

const props = defineProps<{ locations: readonly AnyLocation[] }>()
const without = defineModel<string[]>('without', { required: true })

const query = ref('')
const out = computed(() => new Set(without.value))
const sorted = computed(() =>
  sortedPlaces(props.locations).map(({ place, name }) => ({
    location: { name, icon: place.icon, roles: [] },
    key: keyOf(place),
  })),
)
const shown = computed(() => {
  const matches = matcher(query.value)
  return sorted.value.filter(({ location }) => matches(location))
})

function set(changed: readonly { key: string }[], inPlay: boolean): void {
  const keys = new Set(changed.map(({ key }) => key))
  const others = without.value.filter((key) => !keys.has(key))
  without.value = inPlay ? others : [...others, ...keys]
}
</script>

<template>
  <TextField
    v-if="locations.length >= FILTER_FROM"
    v-model="query"
    :label="t('spyfall-edit-find')"
    type="search"
    dir="auto"
  />
  <template v-if="shown.length > 0">
    <div class="shelf-buttons">
      <AppButton size="small" @click="set(shown, true)">{{ t('spyfall-tick-all') }}</AppButton>
      <AppButton size="small" @click="set(shown, false)">{{ t('spyfall-untick-all') }}</AppButton>
    </div>
    <ul class="shelf-list is-long">
      <li v-for="{ location, key } in shown" :key="key" v-memo="[location, out.has(key)]">
        <label class="shelf-row">
          <input type="checkbox" :checked="!out.has(key)" @change="set([{ key }], out.has(key))" />
          <LocationLabel :location="location" roles="hidden" />
        </label>
      </li>
    </ul>
  </template>
  <p v-else class="muted">{{ t('spyfall-edit-no-match') }}</p>
</template>
