<script setup lang="ts">
import { Link, Trophy } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { t } from '../../../../language/t'
import { announce } from '../../../../ui/announce'
import AppButton from '../../../../ui/AppButton.vue'
import { passOnLink, useAppLink } from '../../../../ui/appLink'
import { counts, keptRun } from '../../rules/keptRun'
import { MODES } from '../../rules/modes/list'
import type { End, OwnRun } from '../../rules/shapes'
import { measureRun } from '../records/record'
import { sounds } from '../sounds'
import { decimal, lateWords, scoreText, variantName } from '../wording'
import LineChart from './LineChart.vue'
import RunFigures from './RunFigures.vue'
import { routeToRun } from './sharedRun'
import { speedLine } from './speedLine'
import { keepRun, type Verdict } from './verdict'
import WeakWords from './WeakWords.vue'

/** A run that has ended never changes, so these are read once. */
const { own, end, startsAt } = defineProps<{
  own: OwnRun
  end: End
  startsAt: number
  lateMs: number
  practise?: (words: string[]) => void
}>()

/** The result waits for its run to be stored, but not for storage that hangs. */
const STORE_WAIT_MS = 1500

const { course, board } = own
const run = keptRun(own, startsAt)
const measured = run?.whole ? measureRun(run).score : undefined
const measure = measured === undefined ? 'words' : MODES[course.mode].record
const words = { count: board.tally.words, total: course.words.length }
const score = computed(() =>
  course.mode === 'memory' ? t('typing-right', words) : scoreText(measure, measured ?? words.count),
)

function dare(): string {
  if (course.mode === 'memory') return t('typing-dare-right', words)
  return measure === 'words'
    ? t('typing-dare-words', words)
    : t('typing-dare', { score: score.value })
}

const linkTo = useAppLink()
const share = (): Promise<void> =>
  passOnLink(linkTo(routeToRun(course, measured || undefined)), dare())
const notKept = (): string => t(counts(end) ? 'typing-unkept-empty' : 'typing-unkept-unfinished')
const { values, marks } = speedLine(board.tally, end.at)
const errors = board.tally.errors.reduce((sum, count) => sum + count, 0)
const summary = computed(() =>
  t('typing-chart-speed', { top: decimal(Math.max(...values), 0), count: errors }),
)

const heading = useTemplateRef('heading')
const verdict = shallowRef<Verdict | null>(run ? null : { isRecord: false, text: notKept })
const shown = shallowRef(false)

async function show(): Promise<void> {
  const kept = run && keepRun(run).then((result) => (verdict.value = result))
  await Promise.race([kept, new Promise((resolve) => setTimeout(resolve, STORE_WAIT_MS))])
  shown.value = true
  await nextTick()
  if (!heading.value) return
  heading.value.focus({ preventScroll: true })
  announce(t('typing-result-said', { score: score.value, verdict: verdict.value?.text() ?? '' }))
  sounds[verdict.value?.isRecord ? 'record' : end.how === 'aborted' ? 'gameOver' : 'finish']()
}

void show()
</script>

<template>
  <section v-if="shown" class="result" data-testid="result">
    <div class="body">
      <header>
        <p class="muted">{{ variantName(course) }}</p>
        <!-- A space that was meant for the last word must not scroll the result away. -->
        <h2 ref="heading" tabindex="-1" @keydown.space.prevent>{{ t(`typing-end-${end.how}`) }}</h2>
        <p class="score display tabular">{{ score }}</p>
        <p v-if="verdict" class="verdict" :class="{ record: verdict.isRecord }">
          <Trophy v-if="verdict.isRecord" aria-hidden="true" /> {{ verdict.text() }}
        </p>
        <p v-if="verdict?.streak" data-testid="streak">{{ verdict.streak() }}</p>
        <p v-if="lateWords(lateMs)" class="muted" data-testid="late">{{ lateWords(lateMs) }}</p>
      </header>
      <slot />
      <WeakWords :own :practise />
      <div class="detail">
        <LineChart
          :values
          :marks
          mark="error"
          :unit="t('typing-figure-wpm')"
          :from="t('typing-chart-start')"
          :to="t('typing-seconds', { seconds: values.length })"
          :summary
        />
        <RunFigures :mode="course.mode" :tally="board.tally" :elapsed-ms="end.at" />
      </div>
      <AppButton class="share" variant="quiet" size="small" :icon="Link" @click="share">
        {{ t('typing-share') }}
      </AppButton>
    </div>
    <div class="actions"><slot name="actions" /></div>
  </section>
</template>

<style scoped>
.result {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  justify-content: center;
  width: min(100%, 60rem);
  margin-inline: auto;
}
.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-4);
  padding: var(--space-3) var(--space-3) 0;
}
header {
  display: grid;
  justify-items: center;
  gap: var(--space-1);
  text-align: center;
}
h2 {
  outline: none;
  font-size: var(--text-xl);
}
.score {
  color: var(--accent-text);
  font-size: clamp(2.4rem, 13cqmin, 5rem);
  line-height: 1.1;
}
.verdict {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}
.record {
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-l);
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}
.record svg {
  flex: none;
}
.detail {
  display: grid;
  gap: var(--space-4);
  padding: clamp(0.75rem, 3cqw, 1.5rem);
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}
.share {
  justify-self: center;
}
.actions {
  position: sticky;
  bottom: 0;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  padding: var(--space-3);
  background: var(--bg);
  text-align: center;
}
@container stage (min-width: 720px) {
  .detail {
    --plot-height: 10rem;
    grid-template-columns: 1fr minmax(22rem, 0.8fr);
    align-items: center;
    gap: var(--space-6);
  }
}
</style>
