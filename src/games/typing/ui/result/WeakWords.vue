<script setup lang="ts">
import { Dumbbell } from '@lucide/vue'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import AppButton from '../../../../ui/AppButton.vue'
import { isWord } from '../../rules/matching'
import { weakWords } from '../../rules/notes'
import type { OwnRun } from '../../rules/shapes'
import WordChips from '../lists/WordChips.vue'

/** With no `practise`, as in a race, it only names them. */
const { own, practise = undefined } = defineProps<{
  own: OwnRun
  practise?: (words: string[]) => void
}>()

const { course, board } = own
const { mistyped, slowest } = weakWords(course, board)
const groups = (
  [
    ['mistyped', mistyped],
    ['slowest', slowest],
  ] as const
).filter(([, all]) => all.length > 0)
const wrong = board.attempts.flatMap((typed, index) => {
  const word = course.words[index] ?? ''
  return isWord(course, word, typed) ? [] : { word, typed }
})
</script>

<template>
  <div v-if="groups.length > 0" class="panel weak" data-testid="weak-words">
    <div v-if="wrong.length > 0" class="group" data-testid="wrong">
      <h3>{{ t('typing-to-learn') }}</h3>
      <WordChips v-slot="{ word, index }" :words="wrong.map(({ word }) => word)">
        <span class="muted attempt"
          ><AppSentence :message="wrong[index]?.typed ? 'typing-misspelt' : 'typing-skipped'"
            ><template #word
              ><bdi class="wanted" :lang="course.language">{{ word }}</bdi></template
            ><template #typed
              ><bdi>{{ wrong[index]?.typed }}</bdi></template
            ></AppSentence
          ></span
        >
      </WordChips>
    </div>
    <template v-for="[kind, words] in groups" :key="kind">
      <div v-if="wrong.length === 0 || words === slowest" class="group" :data-testid="kind">
        <h3>{{ t(`typing-weak-${kind}`) }}</h3>
        <WordChips :words :lang="course.language" />
      </div>
    </template>
    <AppButton
      v-if="practise"
      size="small"
      :icon="Dumbbell"
      @click="practise([...new Set([...wrong.map(({ word }) => word), ...mistyped, ...slowest])])"
    >
      {{ t('typing-practise') }}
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

.attempt {
  font-family: var(--font-body);
}

.attempt bdi {
  font-family: var(--font-mono);
}

.wanted {
  color: var(--text);
}
</style>
