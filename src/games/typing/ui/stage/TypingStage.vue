<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import { sheetStack } from '../../../../ui/sheetStack'
import { useToastsBelow } from '../../../../ui/toastsBelow'
import BigCountdown from '../../../kit/ui/BigCountdown.vue'
import { BEAT_MS, createEcho, type Echo } from '../echo'
import type { TypingMatch } from '../match'
import { inDialog, onControl, useListener } from '../useListener'
import { modeGoal } from '../wording'
import KeyField from './KeyField.vue'
import MemoryWord from './MemoryWord.vue'
import RhythmBar from './RhythmBar.vue'
import RunStatus from './RunStatus.vue'
import { useStartSignals } from './useStartSignals'
import WordField from './WordField.vue'

/** The field outlives a match, so that a phone's keyboard stays open from one run to the next. */
const { match, covered = false } = defineProps<{ match: TypingMatch | null; covered?: boolean }>()

const field = useTemplateRef('field')
const echo = shallowRef<Echo | null>(null)
const count = useStartSignals(() => match)
const mode = computed(() => match?.view.value.variant.mode)
const hidden = computed(() => covered || match?.paused.value)
const live = computed(() => count.value === 0 && !hidden.value && Boolean(echo.value?.run.value))
const ended = computed(() => Boolean(echo.value?.run.value?.board.end))

watch(
  () => match,
  (current, _before, onCleanup) => {
    const fresh = (echo.value = current && createEcho(current))

    if (!fresh) return
    const timer = setInterval(fresh.beat, BEAT_MS)
    onCleanup(() => {
      clearInterval(timer)
      fresh.stop()
    })
  },
  { immediate: true },
)

const focus = (): void => field.value?.focus()
// A sheet that closes gives the focus back to the button that opened it.
watch([live, field, () => sheetStack.length], () => live.value && focus(), { flush: 'post' })
useToastsBelow(useTemplateRef('top'))

// A letter is meant for the field, wherever the focus is. A space may be meant for a button.
useListener('keydown', (event) => {
  if (
    live.value &&
    (event.key.length === 1 || event.key === 'Dead') &&
    !inDialog(event) &&
    (event.key !== ' ' || !onControl(event))
  )
    focus()
})

defineExpose({ focus, flush: () => echo.value?.beat() })
</script>

<template>
  <div class="stage">
    <div ref="top" class="top">
      <RunStatus v-if="match && echo" :key="match.id" :match :echo />
      <slot name="tools" />
    </div>
    <slot name="rivals" />
    <RhythmBar v-if="match && echo && mode === 'rhythm'" :key="match.id" :match :echo />
    <div
      class="area"
      :class="{ live }"
      @click="live && focus()"
      @mousedown="live && $event.preventDefault()"
    >
      <MemoryWord v-if="live && match && echo && mode === 'memory'" :key="-match.id" :match :echo />
      <WordField v-else-if="live && match && echo && mode" :key="match.id" :echo :mode />
      <div v-else class="cover">
        <slot name="cover">
          <p v-if="hidden" class="muted">{{ t('typing-hidden') }}</p>
          <template v-else-if="count && mode">
            <BigCountdown :seconds="count" />
            <p class="muted">{{ modeGoal(mode) }}</p>
            <p v-if="mode !== 'sentence' && mode !== 'memory'">
              <AppSentence message="typing-space-hint"
                ><template #space
                  ><kbd>{{ t('typing-key-space') }}</kbd></template
                ></AppSentence
              >
            </p>
          </template>
        </slot>
      </div>
      <p v-if="live && ended && !match?.connected.value" class="checking">
        {{ t('typing-confirming') }}
      </p>
    </div>
    <KeyField ref="field" :echo :inert="covered" />
  </div>
</template>

<style scoped>
.stage {
  --word-size: clamp(1.125rem, min(5cqw, 5.2cqh) * var(--grow), 1.75rem);
  --field-inset: clamp(0.4rem, 2.4cqmin, 1.5rem);
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  gap: clamp(0.25rem, 1.6cqh, 1rem);
  width: min(100%, 66rem);
  min-height: 0;
  margin-inline: auto;
  padding: clamp(0.25rem, 1.6cqh, 1.5rem) clamp(0.5rem, 3cqw, 2rem);
}
.top {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-2);
  min-height: 2.25rem;
}
.area {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 4.5rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}
@container stage (min-width: 700px) {
  /* With no keyboard on the screen to sit on, the field goes where the eyes are: by the first line. */
  .area {
    order: 1;
    max-height: 28rem;
  }
}
.cover {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: safe center;
  gap: clamp(0.25rem, 2cqh, 1rem);
  min-width: 0;
  padding: var(--field-inset);
  overflow-y: auto;
  text-align: center;
}
.checking {
  position: absolute;
  inset: auto 0 0;
  padding: var(--space-2);
  border-radius: var(--radius-l);
  background: var(--surface-raised);
  text-align: center;
}
</style>
