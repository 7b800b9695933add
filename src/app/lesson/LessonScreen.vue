<script setup lang="ts">
import { computed, onScopeDispose, watch } from 'vue'
import { hush, speak } from '../../device/speech'
import { LESSON_CARDS } from '../../engine/limits'
import type { GameManifest, Lesson } from '../../games/manifest'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { steeredBy } from '../../session/match'
import { announce } from '../../ui/announce'
import AppButton from '../../ui/AppButton.vue'
import { steerer } from '../../ui/format'
import WaitingLine from '../../ui/WaitingLine.vue'
import LessonFace from './LessonFace.vue'

const { handle, lesson, card } = defineProps<{
  handle: RoomHandle
  manifest: GameManifest
  lesson: Lesson
  card: number
}>()
const { room, me } = handle

const isLast = computed(() => card === LESSON_CARDS - 1)
const turnTo = (to: number): void => handle.command({ type: 'turnLesson', from: card, to })
const quieten = (): void => void (me.value.announces && hush())

watch(
  () => lesson.cards()[card],
  (words) => {
    if (!words) return
    const sample = (words.sample ?? []).map(
      ([who, says]) => `${t('lesson-speaker', { who })} ${says}`,
    )
    const text = [t('lesson-spoken', { title: words.title, text: words.text }), ...sample].join(' ')
    announce(text)
    quieten()
    if (me.value.announces) speak(text)
  },
  { immediate: true },
)
onScopeDispose(quieten)
</script>

<template>
  <section
    class="lesson"
    data-testid="teaching"
    :aria-label="t('kit-rules', { game: manifest.title })"
  >
    <p class="muted">
      {{ t('lesson-progress', { game: manifest.title, card: card + 1, cards: LESSON_CARDS }) }}
    </p>
    <LessonFace :key="card" class="card" :lesson :card />
    <div class="foot">
      <template v-if="me.steers">
        <AppButton variant="quiet" @click="turnTo(LESSON_CARDS)">{{ t('lesson-skip') }}</AppButton>
        <AppButton v-if="card > 0" @click="turnTo(card - 1)">{{ t('button-back') }}</AppButton>
        <AppButton class="on" variant="primary" @click="turnTo(card + 1)">
          {{ t(isLast ? 'lesson-play' : 'button-next') }}
        </AppButton>
      </template>
      <WaitingLine v-else>{{ t('lesson-waiting', steerer(steeredBy(room))) }}</WaitingLine>
    </div>
  </section>
</template>

<style scoped>
.lesson {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3) 0;
  text-align: center;
}
.card {
  flex: 1 0 auto;
  align-content: center;
  font-size: max(1rem, min(5cqw, 2.9cqh) * var(--grow));
  animation: turn var(--motion-long) var(--ease);
}
.card :deep(svg) {
  width: 100%;
  max-height: 34cqh;
}
.foot {
  position: sticky;
  bottom: 0;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
  padding-block: var(--space-2);
  background: var(--bg);
}
.on {
  flex: 1 1 auto;
  max-width: 20rem;
}
@container stage (orientation: landscape) {
  .card {
    grid-template-columns: 2fr 3fr;
    align-items: center;
    padding-inline: 1.2em;
    font-size: max(1rem, min(3.3cqw, 6cqh));
    text-align: start;
  }
  .card :deep(svg) {
    max-height: 60cqh;
  }
}
@keyframes turn {
  from {
    rotate: y 60deg;
  }
}
</style>
