<script setup lang="ts">
import { ChevronDown, Download, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { saveFile } from '../../device/share'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { dayOf, formatDate, ordinal } from '../../ui/format'
import ScoreBars from '../../ui/ScoreBars.vue'
import type { PastEvening } from '../evening/pastEvenings'
import { headline, matchHeading } from '../evening/summary'
import { summaryCsv } from '../evening/summaryCsv'

const { evening } = defineProps<{ evening: PastEvening }>()
defineEmits<{ remove: [] }>()

const open = ref(false)
const facts = computed(() => {
  const own = evening.standings.find(({ own }) => own)
  const counts = [
    t('evening-matches', { count: evening.matches.length }),
    t('records-players', { count: evening.standings.length }),
  ]
  return [...counts, ...(own ? [t('records-own', { place: ordinal(own.place) })] : [])].join(' · ')
})
const rows = computed(() =>
  evening.standings.map(({ name, number, points, place }, key) => {
    return { key, name, number, value: points, note: ordinal(place) }
  }),
)

async function save(): Promise<void> {
  saveFile(`parlour-evening-${dayOf(evening.at)}.csv`, await summaryCsv(evening), 'text/csv')
}
</script>

<template>
  <details class="panel" data-testid="past-evening" @toggle="open = !open">
    <summary>
      <span class="words">
        <span class="muted">{{ formatDate(evening.at, 'full') }}</span>
        <strong class="display">{{ headline(evening) }}</strong>
        <span class="muted">{{ facts }}</span>
      </span>
      <ChevronDown aria-hidden="true" />
    </summary>
    <div v-if="open" class="stack">
      <ScoreBars class="bars" :rows="rows" />
      <p class="muted">{{ evening.matches.map(matchHeading).join(' · ') }}</p>
      <div class="row">
        <AppButton size="small" :icon="Download" @click="save">{{
          t('records-save-csv')
        }}</AppButton>
        <AppButton size="small" :icon="Trash2" @click="$emit('remove')">{{
          t('button-delete')
        }}</AppButton>
      </div>
    </div>
  </details>
</template>

<style scoped>
summary {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}

summary::-webkit-details-marker {
  display: none;
}

[open] summary {
  margin-bottom: var(--space-4);
}

[open] summary svg {
  rotate: 180deg;
}

.words {
  display: grid;
  flex: 1;
  gap: var(--space-1);
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}

strong {
  font-size: var(--text-l);
}

.bars {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
}
</style>
