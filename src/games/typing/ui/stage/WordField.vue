<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { t } from '../../../../language/t'
import type { RunMode } from '../../rules/settings'
import type { Echo } from '../echo'
import { createCells } from './cells'
import { keepInSight, WORDS_IN_SIGHT } from './inSight'
import SentenceCell from './SentenceCell.vue'
import WordCell from './WordCell.vue'

const { echo } = defineProps<{ echo: Echo; mode: RunMode }>()

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/

const field = useTemplateRef('field')
const { list, paint } = createCells()
const direction = RIGHT_TO_LEFT.test(echo.run.value?.course.words[0] ?? '') ? 'rtl' : 'ltr'
const language = echo.run.value?.course.language
let frame = 0

function scrollSoon(wanted = WORDS_IN_SIGHT): void {
  cancelAnimationFrame(frame)
  frame = requestAnimationFrame(() => {
    if (field.value) keepInSight(field.value, echo.run.value?.board.left ?? [], wanted)
  })
}

watch(
  echo.run,
  (run, before) => {
    if (!run) return
    paint(run)
    if (run.board.tally.words === before?.board.tally.words) return
    // A refill alone must not move the words that remain. A short list comes on one by one.
    scrollSoon(run.board.dealt > (before?.board.dealt ?? Infinity) + 1 ? 1 : WORDS_IN_SIGHT)
  },
  { immediate: true },
)

// An on-screen keyboard takes half the field when it opens.
const resizes = new ResizeObserver(() => scrollSoon())
onMounted(() => field.value && resizes.observe(field.value))
onBeforeUnmount(() => {
  resizes.disconnect()
  cancelAnimationFrame(frame)
})
</script>

<template>
  <div
    ref="field"
    class="words"
    :class="mode"
    role="group"
    :aria-label="t('typing-area')"
    translate="no"
    :lang="language"
    :dir="direction"
  >
    <component
      :is="mode === 'sentence' ? SentenceCell : WordCell"
      v-for="(cell, index) in list"
      :key="index"
      :cell
    />
  </div>
</template>

<style scoped>
.words {
  position: absolute;
  inset: var(--field-inset);
  display: flex;
  flex-wrap: wrap;
  align-content: flex-start;
  gap: 0.2em 0.3ch;
  overflow: hidden;
  contain: strict;
  font: var(--word-size) var(--font-mono);
  font-variant-ligatures: none;
  user-select: none;
}
/* Room to scroll the last line to the top. */
.words::after {
  content: '';
  width: 100%;
  height: 100%;
}
.rhythm {
  color: var(--text-muted);
}
.sentence {
  column-gap: 0;
  padding-inline-start: 2px;
  font-size: calc(var(--word-size) * 1.15);
}
</style>
