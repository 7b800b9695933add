<script setup lang="ts">
import { Copy, RefreshCw } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { copyText } from '../../device/share'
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
    items.value.filter(({ finding }) => finding?.ok === ok).map(({ title }) => title)
  const [problems, skipped] = [titles(false), titles(null)]
  if (problems.length > 0) return `See below for what to do about: ${listNames(problems)}.`
  return skipped.length > 0 ? 'All that was tried works.' : 'Everything works. Enjoy the party!'
})

/** Tied to its own step, so that a late word from one cannot end the next. */
const ending = (own: Step) => (finding: Finding) => finish(own, finding)

async function copy(): Promise<void> {
  if (await copyText(report.value)) toast('Report copied.')
  else toast('This browser would not copy. Select the report and copy it.', { tone: 'error' })
}

watch([step, heading], () => heading.value?.focus(), { flush: 'post' })
</script>

<template>
  <section class="panel stack">
    <div class="head">
      <h2 ref="heading" tabindex="-1">{{ step?.title ?? 'The result' }}</h2>
      <span v-if="step" class="muted"
        >Step {{ STEPS.indexOf(step) + 1 }} of {{ STEPS.length }}</span
      >
    </div>
    <template v-if="step">
      <component
        :is="step.component"
        :key="step.title"
        v-bind="step.props"
        v-on="{ done: ending(step) }"
      />
      <AppButton variant="quiet" @click="finish(step, untried())">Skip this</AppButton>
    </template>
    <template v-else-if="isOver">
      <p role="status">{{ summary }}</p>
      <div class="row spread">
        <AppButton variant="primary" :icon="Copy" @click="copy">Copy report</AppButton>
        <AppButton :icon="RefreshCw" @click="$emit('again')">Test again</AppButton>
      </div>
      <details>
        <summary>The report holds no name or address</summary>
        <pre data-testid="report">{{ report }}</pre>
      </details>
    </template>
    <WaitingLine v-else>The last checks take up to half a minute…</WaitingLine>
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
