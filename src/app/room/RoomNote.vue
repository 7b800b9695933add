<template>
  <div class="room-note">
    <p><slot /></p>
    <div v-if="$slots.actions" class="actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.room-note,
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-2) var(--space-3);
}
.room-note {
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
  background: var(--surface-raised);
  text-align: center;
  overflow-wrap: anywhere;
}
.actions {
  max-height: calc(0.3 * var(--screen-height));
  overflow-y: auto;
  padding: var(--space-1);
  gap: var(--space-2);
}
</style>
