<script setup lang="ts">
defineProps<{ text: string | number }>()
</script>

<template>
  <!-- Fraunces has no tabular digits, so each gets a box of one width and a clock holds still. -->
  <span class="fixed-digits" dir="ltr">
    <span v-for="(mark, index) in String(text)" :key="index" :class="{ digit: /\d/.test(mark) }">{{
      mark
    }}</span>
  </span>
</template>

<style scoped>
.fixed-digits {
  white-space: nowrap;
}

.digit {
  display: inline-block;
  width: 0.95ch;
  text-align: center;
}
</style>
