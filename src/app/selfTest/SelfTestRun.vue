<script setup lang="ts">
import { Copy, RefreshCw } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { copyText } from '../../device/share'
import { withoutIsolates } from '../../language/language'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { listNames } from '../../ui/format'
import { toast } from '../../ui/toast'
import WaitingLine from '../../ui/WaitingLine.vue'
import { untried, type Finding } from '../connection/finding'
import FindingList from '../connection/FindingList.vue'
import { writeReport } from './report'
import { STEPS, useSelfTest, type Step } from './useSelfTest'

defineEmits<{ again: [] }>()

const { step, items, finish } = useSelfTest()
const heading = useTemplateRef('heading')
const shown = computed(() => items.value.filter(({ finding }) => finding || !step.value))
const isOver = computed(() => items.value.every(({ finding }) => finding))
const report = computed(() => writeReport(items.value))
const summary = computed(() => {
  const titles = (ok: boolean | null): string[] =>
    items.value.filter(({ finding }) => finding?.ok === ok).map(({ title }) => t(title))
  const [problems, skipped] = [titles(false), titles(null)]
  if (problems.length > 0) return t('test-problems', { titles: listNames(problems) })
  return t(skipped.length > 0 ? 'test-tried-good' : 'test-all-good')
})

/** Tied to its own step, so that a late word from one cannot end the next. */
const ending = (own: Step) => (finding: Finding) => finish(own, finding)

async function copy(): Promise<void> {
  if (await copyText(withoutIsolates(report.value))) toast(t('test-copied'))
  else toast(t('test-not-copied'), { tone: 'error' })
}

watch([step, heading], () => heading.value?.focus(), { flush: 'post' })
</script>

<template>
  <section class="panel stack">
    <div class="head">
      <h2 ref="heading" tabindex="-1">{{ t(step?.title ?? 'test-result') }}</h2>
      <span v-if="step" class="muted">{{
        t('test-step', { step: STEPS.indexOf(step) + 1, steps: STEPS.length })
      }}</span>
    </div>
    <template v-if="step">
      <component
        :is="step.component"
        :key="step.title"
        v-bind="step.props"
        v-on="{ done: ending(step) }"
      />
      <AppButton variant="quiet" @click="finish(step, untried('test-skipped'))">{{
        t('test-skip')
      }}</AppButton>
    </template>
    <template v-else-if="isOver">
      <p role="status">{{ summary }}</p>
      <div class="row spread">
        <AppButton variant="primary" :icon="Copy" @click="copy">{{ t('test-copy') }}</AppButton>
        <AppButton :icon="RefreshCw" @click="$emit('again')">{{ t('test-again') }}</AppButton>
      </div>
      <details>
        <summary>{{ t('test-report-private') }}</summary>
        <pre data-testid="report">{{ report }}</pre>
      </details>
    </template>
    <WaitingLine v-else>{{ t('test-last-checks') }}</WaitingLine>
  </section>
  <FindingList :items="shown" />
</template>

<style scoped>
.head {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: var(--space-3);
}

summary {
  padding-block: var(--space-3);
  color: var(--text-muted);
  font-size: var(--text-s);
}

pre {
  margin: 0;
  font: var(--text-xs) / 1.5 var(--font-mono);
  white-space: pre-wrap;
  user-select: all;
}
</style>
