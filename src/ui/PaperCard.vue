<template>
  <div class="paper-card on-paper"><slot /></div>
</template>

<style>
/* No specificity, so that any class of the caller's wins. */
:where(.paper-card) {
  padding: clamp(1.125rem, 5vw, var(--space-5));
  border-radius: var(--radius-l);
  background: var(--paper);
  /* The printed border of a playing card, then the card's edge on the table. */
  box-shadow:
    inset 0 0 0 6px var(--paper),
    inset 0 0 0 7px var(--line),
    0 0 0 1px var(--shadow),
    0 4px 0 var(--shadow);
}
</style>
