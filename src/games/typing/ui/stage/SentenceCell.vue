<script setup lang="ts">
import { stretchesOf, widthOf, type Cell } from './cells'

defineProps<{ cell: Cell }>()
</script>

<template>
  <span
    class="word sentence"
    :class="{
      current: cell.current,
      'wrong-space': cell.typed.length > cell.text.length && !cell.typed.endsWith(' '),
    }"
    :style="widthOf(cell)"
    :data-free="widthOf(cell) ? undefined : true"
    :data-testid="cell.done ? undefined : 'word'"
    :aria-current="cell.current || undefined"
  >
    <span
      v-for="(stretch, index) in stretchesOf(cell.text, cell.typed)"
      :key="index"
      :class="stretch.look"
      >{{ stretch.text }}</span
    >
  </span>
</template>

<style scoped src="./word.css"></style>
