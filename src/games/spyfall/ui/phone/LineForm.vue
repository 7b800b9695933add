<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import TextField from '../../../../ui/TextField.vue'
import { lineFault, tidyLine } from '../../rules/line'
import type { Turn } from '../../rules/shapes'
import { othersOf, type Play } from '../play'
import PlayerChoices from '../PlayerChoices.vue'
import { refusalOf } from '../words'
import { useLineDraft } from './lineDraft'

/** The question or the answer of the seat that the turn waits for. */
const { play, turn } = defineProps<{ play: Play; turn: Turn }>()

const { text: draft, to: picked } = useLineDraft(play, turn.number)
const error = ref<ReturnType<typeof lineFault> | 'nobody'>(null)
const others = computed(() => othersOf(play))
watch([draft, picked], () => (error.value = null))

// The draft stays until the turn moves on, so a line that does not arrive is not lost.
function submit(): void {
  const text = tidyLine(draft.value)
  const fault = lineFault(text)
  const to = others.value.find((seat) => seat === picked.value)
  if (fault) error.value = fault
  else if (turn.question) play.send({ type: 'answer', turn: turn.number, text })
  else if (to) play.send({ type: 'ask', turn: turn.number, to, text })
  else error.value = 'nobody'
}
</script>

<template>
  <form @submit.prevent="submit">
    <blockquote v-if="turn.question" dir="auto">
      {{ t('spyfall-quoted', { text: turn.question.text }) }}
    </blockquote>
    <PlayerChoices
      v-else
      class="whom"
      :play
      :legend="t('spyfall-ask-whom')"
      :seats="others"
      :pressed="picked ? [picked] : []"
      @tap="picked = $event"
    />
    <div class="line">
      <TextField
        v-model="draft"
        :label="t(turn.question ? 'spyfall-your-answer' : 'spyfall-your-question')"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
      />
      <AppButton variant="primary" type="submit">{{ t('spyfall-send') }}</AppButton>
    </div>
    <p v-if="error" role="alert">
      {{ error === 'nobody' ? t('spyfall-pick-whom') : refusalOf(error) }}
    </p>
  </form>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--space-2);
}
blockquote {
  margin: 0;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-m);
  background: var(--paper);
  color: var(--ink);
  overflow-wrap: anywhere;
}
.whom :deep(ul) {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  max-height: max(4.25rem, 40cqh - 9.5rem);
  margin: calc(-1 * var(--space-1));
  padding: var(--space-1);
  overflow-y: auto;
}
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: var(--space-2);
}
p {
  margin: 0;
  color: var(--danger);
  font-size: var(--text-s);
}
</style>
