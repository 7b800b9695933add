<script setup lang="ts">
import { Dumbbell } from '@lucide/vue'
import AppButton from '../../../../ui/AppButton.vue'
import { weakWords } from '../../rules/notes'
import type { OwnRun } from '../../rules/shapes'
import { isWord } from '../../rules/wordKeys'
import WordChips from '../lists/WordChips.vue'

/** With no `practise`, as in a race, it only names them. */
const { own, practise = undefined } = defineProps<{
  own: OwnRun
  practise?: (words: string[]) => void
}>()

const { course, board } = own
const { mistyped, slowest } = weakWords(course, board)
const groups = Object.entries({ Mistyped: mistyped, Slowest: slowest }).filter(
  ([, all]) => all.length > 0,
)
const wrong = board.attempts.flatMap((typed, index) => {
  const word = course.words[index] ?? ''
  return isWord(course, word, typed) ? [] : { word, typed }
})
</script>

<template>
  <div v-if="groups.length > 0" class="panel weak" data-testid="weak-words">
    <div v-if="wrong.length > 0" class="group" data-testid="wrong">
      <h3>To learn</h3>
      <WordChips v-slot="{ word, index }" :words="wrong.map(({ word }) => word)">
        <bdi>{{ word }}</bdi>
        <span class="muted typed">{{ wrong[index]?.typed ? ', not ' : ', skipped' }}</span>
        <bdi class="muted">{{ wrong[index]?.typed }}</bdi>
      </WordChips>
    </div>
    <template v-for="[title, words] in groups" :key="title">
      <div
        v-if="wrong.length === 0 || words === slowest"
        class="group"
        :data-testid="title.toLowerCase()"
      >
        <h3>{{ title }}</h3>
        <WordChips :words />
      </div>
    </template>
    <AppButton
      v-if="practise"
      size="small"
      :icon="Dumbbell"
      @click="practise([...new Set([...wrong.map(({ word }) => word), ...mistyped, ...slowest])])"
    >
      Practise these
    </AppButton>
  </div>
</template>

<style scoped>
.weak {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  gap: var(--space-3) var(--space-5);
}

.group {
  flex: 1 1 auto;
  min-width: 0;
}

h3 {
  margin-bottom: var(--space-1);
  font-size: var(--text-m);
}

.typed {
  font-family: var(--font-body);
}
</style>
