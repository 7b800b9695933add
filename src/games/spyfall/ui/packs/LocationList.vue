<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import { language, t } from '../../../../language/t'
import TextField from '../../../../ui/TextField.vue'
import type { Location } from '../../packs/pack'
import { FILTER_FROM, matcher } from './filter'
import LocationLabel from './LocationLabel.vue'

const props = defineProps<{ locations: readonly Location[]; editable?: boolean }>()
defineEmits<{ edit: [index: number] }>()

const query = ref('')
const isLong = computed(() => props.locations.length >= FILTER_FROM)
const shown = computed(() => {
  const matches = matcher(isLong.value ? query.value : '')
  return [...props.locations.entries()].filter(([, location]) => matches(location))
})
</script>

<template>
  <TextField
    v-if="isLong"
    v-model="query"
    :label="t('spyfall-edit-find')"
    dir="auto"
    type="search"
  />
  <ul
    v-if="shown.length > 0"
    class="shelf-list"
    :class="{ 'is-long': isLong }"
    :aria-label="t('spyfall-places')"
  >
    <li v-for="[index, location] in shown" :key="index" v-memo="[location, language]">
      <button v-if="editable" type="button" class="shelf-row" @click="$emit('edit', index)">
        <span class="visually-hidden">{{ t('spyfall-edit-row') }}</span>
        <LocationLabel :location="location" roles="clipped" />
        <Pencil class="muted" :size="18" aria-hidden="true" />
      </button>
      <div v-else class="shelf-row"><LocationLabel :location="location" roles="all" /></div>
    </li>
  </ul>
  <p v-else-if="locations.length > 0" class="muted">{{ t('spyfall-edit-no-match') }}</p>
</template>

<style scoped>
.shelf-row {
  position: relative;
}
</style>
