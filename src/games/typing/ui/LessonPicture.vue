<script setup lang="ts">
import { t } from '../../../language/t'
import LessonPawn from '../../kit/ui/LessonPawn.vue'

defineProps<{ card: number }>()

/** Words to type. The first is the one in hand. */
const WORDS = [
  { word: 'apple', x: 47, y: 55 },
  { word: 'moon', x: 38, y: 28 },
  { word: 'river', x: 108, y: 28 },
  { word: 'fox', x: 122, y: 55 },
  { word: 'lantern', x: 80, y: 83 },
] as const
</script>

<template>
  <g>
    <g v-if="card === 0" font-family="var(--font-mono)" font-size="17">
      <rect x="16" y="37" width="62" height="25" rx="5" stroke="var(--accent)" stroke-width="2.5" />
      <text v-for="{ word, x, y } in WORDS" :key="word" :x :y>{{ word }}</text>
    </g>
    <template v-else-if="card === 1">
      <rect x="34" y="6" width="92" height="28" rx="5" stroke="var(--accent)" stroke-width="2.5" />
      <text x="80" y="26" font-family="var(--font-mono)" font-size="17">{{ WORDS[0].word }}</text>
      <rect
        v-for="key in 14"
        :key
        :x="11 + ((key - 1) % 7) * 20"
        :y="key > 7 ? 59 : 42"
        width="17"
        height="14"
        rx="3"
      />
      <rect x="40" y="77" width="80" height="18" rx="4" fill="var(--accent)" />
      <text x="80" y="90" font-size="11" font-weight="700">{{ t('typing-key-space') }}</text>
    </template>
    <template v-else>
      <path d="M6 92h148M142 92V14" />
      <path d="M142 14h-24l6 9-6 9h24z" fill="var(--accent)" />
      <LessonPawn :x="24" :y="91" :number="3" :lean="8" />
      <LessonPawn :x="62" :y="91" :number="1" :lean="8" />
      <LessonPawn :x="118" :y="91" :number="2" :lean="8" />
    </template>
  </g>
</template>
