<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import LocationSheet from '../LocationSheet.vue'
import { sortedPlaces } from '../places'
import type { Play } from '../play'
import { useTableLanguage } from '../tableLanguage'
import TableLanguageSwitch from '../TableLanguageSwitch.vue'
import TableName from '../TableName.vue'
import { PLAIN_ICON } from '../words'

const { play } = defineProps<{ play: Play }>()
const table = useTableLanguage()
const sorted = computed(() => sortedPlaces(play.view.places))
</script>

<template>
  <LocationSheet :play>
    <TableLanguageSwitch />
    <ul :aria-label="t('spyfall-places')" tabindex="0">
      <li v-for="{ at, place, name } in sorted" :key="at">
        <span aria-hidden="true">{{ place.icon ?? PLAIN_ICON }}</span>{{ ' ' }}<bdi>{{ name }}</bdi>
        <TableName v-if="table?.words.value && 'id' in place" :words="table.words.value" :place />
      </li>
    </ul>
  </LocationSheet>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  columns: 8.5rem;
  font-size: var(--text-s);
  list-style: none;
}
li {
  padding-block: var(--space-1);
  break-inside: avoid;
  overflow-wrap: anywhere;
}
</style>
