<script setup lang="ts">
defineProps<{ setup?: unknown }>()
</script>

<template>
  <p>Everyone picks a number in secret. The lowest number that only one player picked wins.</p>
</template>
