<script setup lang="ts">
defineProps<{ words: readonly string[] }>()
</script>

<template>
  <ul class="chips" translate="no">
    <li v-for="(word, index) in words" :key="index">
      <slot :word :index
        ><bdi>{{ word }}</bdi></slot
      >
    </li>
  </ul>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  padding: 0;
  list-style: none;
}

li {
  min-width: 0;
  padding: 0.1em 0.5em;
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  background: var(--well);
  font-family: var(--font-mono);
  overflow-wrap: anywhere;
}
</style>
