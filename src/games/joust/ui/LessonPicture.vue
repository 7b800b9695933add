<script setup lang="ts">
import LessonPawn from '../../kit/ui/LessonPawn.vue'

defineProps<{ card: number }>()
</script>

<template>
  <g>
    <template v-if="card === 0">
      <rect x="58" y="10" width="44" height="80" rx="8" stroke-width="2.5" />
      <path
        d="M80 62c-22-14-16-28-7-26 4 1 6 4 7 6 1-2 3-5 7-6 9-2 15 12-7 26z"
        fill="var(--accent)"
      />
      <path d="M68 76h24" stroke="var(--good)" stroke-width="5" />
      <path d="M14 50h32m68 0h32" stroke="var(--good)" stroke-width="3" />
    </template>
    <template v-else-if="card === 1">
      <LessonPawn :x="42" :y="88" :number="2" :lean="8" />
      <LessonPawn :x="106" :y="88" :number="1" :lean="16" />
      <rect x="14" y="52" width="12" height="21" rx="3" />
      <path d="m56 68 34-2m-8-6 8 6-7 7" stroke="var(--accent-text)" stroke-width="3.5" />
      <rect x="128" y="30" width="12" height="21" rx="3" transform="rotate(28 134 40)" />
      <path d="m122 26 4-6-3-5m26 22 6-3-1-7m-14-5 3-6" stroke="var(--danger)" stroke-width="2.5" />
    </template>
    <template v-else>
      <LessonPawn :x="56" :y="84" :number="1" :lean="-80" />
      <LessonPawn :x="104" :y="84" :number="4" :lean="80" />
      <LessonPawn :x="80" :y="78" :number="2">
        <path d="m-9-47-3-15 7 6 5-10 5 10 7-6-3 15z" fill="var(--brass-face)" />
      </LessonPawn>
    </template>
  </g>
</template>
