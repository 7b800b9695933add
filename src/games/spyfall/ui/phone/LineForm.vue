<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import TextField from '../../../../ui/TextField.vue'
import { lineFault, tidyLine } from '../../rules/line'
import type { Turn } from '../../rules/shapes'
import { othersOf, type Play } from '../play'
import PlayerChoices from '../PlayerChoices.vue'
import { REFUSALS } from '../words'
import { useLineDraft } from './lineDraft'

/** The question or the answer of the seat that the turn waits for. */
const { play, turn } = defineProps<{ play: Play; turn: Turn }>()

const { text: draft, to: picked } = useLineDraft(play, turn.number)
const error = ref<string>()
const others = computed(() => othersOf(play))
watch([draft, picked], () => (error.value = undefined))

// The draft stays until the turn moves on, so a line that does not arrive is not lost.
function submit(): void {
  const text = tidyLine(draft.value)
  const fault = lineFault(text)
  const to = others.value.find((seat) => seat === picked.value)
  if (fault) error.value = REFUSALS[fault]
  else if (turn.question) play.send({ type: 'answer', turn: turn.number, text })
  else if (to) play.send({ type: 'ask', turn: turn.number, to, text })
  else error.value = 'Pick whom you ask first.'
}
</script>

<template>
  <form @submit.prevent="submit">
    <blockquote v-if="turn.question" dir="auto">“{{ turn.question.text }}”</blockquote>
    <PlayerChoices
      v-else
      class="whom"
      :play
      legend="Whom do you ask?"
      :seats="others"
      :pressed="picked ? [picked] : []"
      @tap="picked = $event"
    />
    <div class="line">
      <TextField
        v-model="draft"
        :label="turn.question ? 'Your answer' : 'Your question'"
        autocomplete="off"
        enterkeyhint="send"
      />
      <AppButton variant="primary" type="submit">Send</AppButton>
    </div>
    <p v-if="error" role="alert">{{ error }}</p>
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
