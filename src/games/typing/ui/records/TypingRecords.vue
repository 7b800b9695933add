<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { listRows } from '../../../../storage/rows'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import { listNames, plural } from '../../../../ui/format'
import { MODE_IDS, RUN_MODES } from '../../rules/settings'
import TypingEmblem from '../TypingEmblem.vue'
import { MODE_WORDING, streakText } from '../wording'
import DayTotals from './DayTotals.vue'
import MissedKeys from './MissedKeys.vue'
import { recordRows, variantAt, type TypingRecord } from './record'
import RecordCard from './RecordCard.vue'
import { byDay, mostMissed, streakOf } from './totals'

const stored = shallowRef<{ rows: { key: string; value: TypingRecord }[]; damaged: string[] }>()

const cards = computed(() =>
  (stored.value?.rows ?? [])
    .flatMap(({ key, value: record }) => {
      const variant = variantAt(key, record)
      return variant ? { key, variant, record } : []
    })
    .sort(({ variant: one }, { variant: other }) => {
      const byList = (one.list?.name ?? '').localeCompare(other.list?.name ?? '')
      return (
        byList ||
        RUN_MODES.indexOf(one.mode) - RUN_MODES.indexOf(other.mode) ||
        one.amount - other.amount
      )
    }),
)
const runs = computed(() => (stored.value?.rows ?? []).flatMap(({ value }) => value.runs))
const streak = computed(() => streakOf(runs.value, new Date()))
const untried = computed(() =>
  MODE_IDS.filter((mode) => !cards.value.some((card) => card.variant.mode === mode)).map(
    (mode) => MODE_WORDING[mode].title,
  ),
)

void listRows(recordRows).then((list) => (stored.value = list))
</script>

<template>
  <section class="stack" data-accent="teal">
    <h2>Typing</h2>
    <div v-if="stored" class="stack page">
      <AppNotice v-if="stored.damaged.length > 0" tone="warning">
        {{ plural(stored.damaged.length, 'record') }} on this device could not be read. The rest are
        here.
      </AppNotice>
      <p v-if="streak.days > 0" data-testid="streak">Today’s run: {{ streakText(streak) }}</p>
      <div v-if="runs.length > 0" class="cards">
        <DayTotals :days="byDay(runs)" />
        <MissedKeys :missed="mostMissed(runs)" />
      </div>
      <ul v-if="cards.length > 0" class="cards">
        <RecordCard v-for="{ key, variant, record } in cards" :key :variant :record />
      </ul>
      <div class="stack invite">
        <template v-if="cards.length === 0">
          <TypingEmblem class="emblem" />
          <h3>No records yet</h3>
          <p class="muted">Finish a run of Typing, alone or in a race, and it is kept here.</p>
        </template>
        <p v-else-if="untried.length > 0" class="muted">Still to try: {{ listNames(untried) }}.</p>
        <AppButton variant="primary" to="/solo">Play solo</AppButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.page {
  gap: var(--space-4);
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
  gap: var(--space-4);
  margin: 0;
  padding: 0;
  list-style: none;
}
.invite {
  align-items: center;
  text-align: center;
}
.emblem {
  width: 6rem;
  color: var(--accent-text);
}
</style>
