<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { listNames } from '../../../../ui/format'
import { keyboardOf } from '../words/languages'

const { language = undefined, missed } = defineProps<{
  language?: string
  missed: readonly [letter: string, count: number][]
}>()

const MAX_OTHERS = 10
const MAX_NAMED = 3

const counts = computed(() => new Map(missed))
/** Letters that this keyboard lacks get a row of their own. */
const rows = computed(() => {
  const keys = keyboardOf(language).map((row) => [...row])
  const others = missed.map(([letter]) => letter).filter((letter) => !keys.flat().includes(letter))
  return others.length > 0 ? [...keys, others.slice(0, MAX_OTHERS)] : keys
})
const across = computed(() => Math.max(...rows.value.map(({ length }) => length)))
const summary = computed(() => {
  const worst = missed
    .slice(0, MAX_NAMED)
    .map(([letter, count]) => t('typing-missed-letter', { letter, count }))
  return worst.length > 0
    ? t('typing-missed-most', { letters: listNames(worst) })
    : t('typing-missed-none')
})

function look(letter: string): string {
  const share = (counts.value.get(letter) ?? 0) / (missed[0]?.[1] ?? 1)
  return share > 0.5 ? 'often' : share > 0 ? 'missed' : ''
}
</script>

<template>
  <div class="panel stack" data-testid="missed-keys">
    <h3>{{ t('typing-missed') }}</h3>
    <div
      class="keyboard"
      dir="ltr"
      :lang="language"
      :style="{ '--across': across }"
      aria-hidden="true"
    >
      <div v-for="(row, index) in rows" :key="index">
        <span v-for="letter in row" :key="letter" :class="look(letter)">
          {{ letter }}<small class="tabular">{{ counts.get(letter) ?? '' }}</small>
        </span>
      </div>
    </div>
    <p class="muted">{{ summary }}</p>
  </div>
</template>

<style scoped>
.keyboard {
  display: grid;
  gap: 3px;
  margin-block: auto;
}

.keyboard > div {
  display: flex;
  justify-content: center;
  gap: 3px;
}

span {
  display: grid;
  grid-template-rows: 1.6em 1em;
  justify-items: center;
  width: calc((100% + 3px) / var(--across) - 3px);
  padding-block: 0.1em 0.25em;
  overflow: hidden;
  border: 1px solid var(--line);
  border-bottom-width: 3px;
  border-radius: 0.35rem;
  background: var(--well);
  font-family: var(--font-mono);
}

small {
  font-size: 0.7em;
}

.missed {
  border-color: var(--danger);
  color: var(--danger);
}

.often {
  border-color: var(--danger);
  background: var(--danger);
  color: var(--bg);
  font-weight: 700;
}
</style>
