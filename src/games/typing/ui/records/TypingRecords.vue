<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { listRows } from '../../../../storage/rows'
import { announce } from '../../../../ui/announce'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import FilePicker from '../../../../ui/FilePicker.vue'
import { listNames, plural } from '../../../../ui/format'
import { MODE_IDS, RUN_MODES } from '../../rules/settings'
import TypingEmblem from '../TypingEmblem.vue'
import { MODE_WORDING, streakText } from '../wording'
import DayTotals from './DayTotals.vue'
import { importRecord, type ImportOutcome } from './importRecord'
import MissedKeys from './MissedKeys.vue'
import { recordRows, variantAt, type TypingRecord } from './record'
import RecordCard from './RecordCard.vue'
import { byDay, mostMissed, streakOf } from './totals'

const stored = shallowRef<{ rows: { key: string; value: TypingRecord }[]; damaged: string[] }>()
const outcome = shallowRef<ImportOutcome | null>(null)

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

async function load(): Promise<void> {
  stored.value = await listRows(recordRows)
}

async function onFile(file: File): Promise<void> {
  outcome.value = null
  const result = await importRecord(file)
  await load()
  outcome.value = result
  if (!result.refused) announce(result.message)
}

void load()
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
      <section class="stack import">
        <h3>From the terminal version</h3>
        <p class="muted">
          Its <code>speedrun_record.json</code> holds your best Speed Run of 25 words. It replaces
          the record here only if it is faster.
        </p>
        <FilePicker label="Import a record" accept=".json,application/json" @file="onFile" />
        <AppNotice v-if="outcome" :tone="outcome.refused ? 'error' : 'info'">{{
          outcome.message
        }}</AppNotice>
      </section>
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
.import {
  padding-top: var(--space-5);
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.import h2 {
  font-size: var(--text-l);
}
</style>
