<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t } from '../../../../language/t'
import { listRows } from '../../../../storage/rows'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import { compareText, listNames } from '../../../../ui/format'
import SelectField from '../../../../ui/SelectField.vue'
import { MODE_IDS, RUN_MODES } from '../../rules/settings'
import TypingEmblem from '../TypingEmblem.vue'
import { modeTitle, streakText } from '../wording'
import { languageOption } from '../words/languages'
import DayTotals from './DayTotals.vue'
import MissedKeys from './MissedKeys.vue'
import { languageAt, recordRows, variantAt, type TypingRecord } from './record'
import RecordCard from './RecordCard.vue'
import { byDay, mostMissed, streakOf } from './totals'

const stored = shallowRef<{ rows: { key: string; value: TypingRecord }[]; damaged: string[] }>()

/** Those that have records, the one that was played last first. */
const languages = computed(() => {
  const lastAt = ({ runs }: TypingRecord): number => runs.at(-1)?.at ?? 0
  const all = [...(stored.value?.rows ?? [])].sort(
    (one, other) => lastAt(other.value) - lastAt(one.value),
  )
  return [...new Set(all.flatMap(({ key }) => languageAt(key) ?? []))]
})
const chosen = shallowRef<string>()
const language = computed(() => chosen.value ?? languages.value[0])
/** A word list has no language, and is shown with each. */
const rows = computed(() =>
  (stored.value?.rows ?? []).filter(({ key }) =>
    [undefined, language.value].includes(languageAt(key)),
  ),
)

const cards = computed(() =>
  rows.value
    .flatMap(({ key, value: record }) => {
      const variant = variantAt(key, record)
      return variant ? { key, variant, record } : []
    })
    .sort(({ variant: one }, { variant: other }) => {
      const byList = compareText(one.list?.name ?? '', other.list?.name ?? '')
      return (
        byList ||
        RUN_MODES.indexOf(one.mode) - RUN_MODES.indexOf(other.mode) ||
        one.amount - other.amount
      )
    }),
)
const runs = computed(() => rows.value.flatMap(({ value }) => value.runs))
const streak = computed(() => streakOf(runs.value, new Date()))
const untried = computed(() =>
  MODE_IDS.filter((mode) => !cards.value.some((card) => card.variant.mode === mode)).map(modeTitle),
)

void listRows(recordRows).then((list) => (stored.value = list))
</script>

<template>
  <section class="stack" data-accent="teal">
    <h2>{{ t('typing-title') }}</h2>
    <div v-if="stored" class="stack page">
      <AppNotice v-if="stored.damaged.length > 0" tone="warning">
        {{ t('typing-records-damaged', { count: stored.damaged.length }) }}
      </AppNotice>
      <SelectField
        v-if="language && languages.length > 1"
        :model-value="language"
        :label="t('typing-language')"
        :options="languages.map(languageOption)"
        @update:model-value="chosen = $event"
      />
      <p v-if="streak.days > 0" data-testid="streak">
        {{ t('typing-streak-line', { streak: streakText(streak) }) }}
      </p>
      <div v-if="runs.length > 0" class="cards">
        <DayTotals :days="byDay(runs)" />
        <MissedKeys :language :missed="mostMissed(runs)" />
      </div>
      <ul v-if="cards.length > 0" class="cards">
        <RecordCard v-for="{ key, variant, record } in cards" :key :variant :record />
      </ul>
      <div class="stack invite">
        <template v-if="cards.length === 0">
          <TypingEmblem class="emblem" />
          <h3>{{ t('typing-records-none') }}</h3>
          <p class="muted">{{ t('typing-records-invite') }}</p>
        </template>
        <p v-else-if="untried.length > 0" class="muted">
          {{ t('typing-untried', { modes: listNames(untried) }) }}
        </p>
        <AppButton variant="primary" to="/solo">{{ t('home-solo') }}</AppButton>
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
