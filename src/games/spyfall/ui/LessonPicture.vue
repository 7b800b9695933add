<script setup lang="ts">
import LessonPawn from '../../kit/ui/LessonPawn.vue'

defineProps<{ card: number }>()
</script>

<template>
  <g>
    <template v-if="card === 0">
      <g v-for="seat in 4" :key="seat" :transform="`translate(${seat * 38 - 15} 0)`">
        <rect
          x="-14"
          y="6"
          width="28"
          height="38"
          rx="4"
          :stroke="seat === 3 ? 'var(--accent)' : undefined"
        />
        <text y="32" font-size="18">{{ seat === 3 ? '🕵️' : '🏖️' }}</text>
        <LessonPawn :x="0" :y="96" :number="seat" />
      </g>
    </template>
    <template v-else-if="card === 1">
      <path
        d="M18 6h46a6 6 0 0 1 6 6v22a6 6 0 0 1-6 6H50l-8 9v-9H18a6 6 0 0 1-6-6V12a6 6 0 0 1 6-6z"
      />
      <text x="41" y="32" font-size="26" font-weight="700">?</text>
      <path
        d="M142 12H96a6 6 0 0 0-6 6v16a6 6 0 0 0 6 6h14l8 9v-9h24a6 6 0 0 0 6-6V18a6 6 0 0 0-6-6z"
      />
      <path d="M107 26h0m12 0h0m12 0h0" stroke-width="6" />
      <LessonPawn :x="41" :y="96" :number="1" />
      <LessonPawn :x="119" :y="96" :number="2" />
    </template>
    <template v-else>
      <LessonPawn :x="20" :y="48" :number="1" />
      <LessonPawn :x="20" :y="97" :number="2" />
      <LessonPawn :x="140" :y="74" :number="4" />
      <path
        d="m36 30 22 10m-4-7 4 7-8 2M36 78l22-8m-8-2 8 2-5 7m71-21h-20m6-5-6 5 6 5"
        stroke="var(--accent)"
        stroke-width="3"
      />
      <LessonPawn :x="81" :y="82" :number="3">
        <path d="M-14-40h28m-21 0 2-9h10l2 9z" fill="var(--ink)" stroke-width="3" />
        <path d="M-6-34h4m4 0h4" stroke-width="4" />
      </LessonPawn>
    </template>
  </g>
</template>
