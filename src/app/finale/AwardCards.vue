<script setup lang="ts">
import { language, t } from '../../language/t'
import type { Award } from './honours'

/** `crowded`: a long list of players has taken the side of the screen. */
defineProps<{ awards: readonly Award[]; crowded: boolean }>()
</script>

<template>
  <ul class="awards" :class="{ crowded }" :aria-label="t('finale-awards')">
    <li
      v-for="{ id, title, icon, accent, names, figure } in awards"
      :key="id"
      class="on-paper"
      data-testid="award"
      :data-accent="accent"
    >
      <span class="medal"><component :is="icon" aria-hidden="true" /></span>
      <h3>{{ title }}</h3>
      <bdi class="display" :dir="language.direction">{{ names }}</bdi>
      <p class="muted">{{ figure }}</p>
    </li>
  </ul>
</template>

<style scoped>
.awards {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1.5em 0.6em;
  padding: 1.1em 0 0.2em;
  list-style: none;
}

li {
  display: flex;
  flex: 1 1 8em;
  flex-direction: column;
  justify-content: space-between;
  gap: 0.15em;
  min-width: 0;
  max-width: 17em;
  padding: 0 0.5em 0.55em;
  border-radius: 0.6em;
  background: var(--paper);
  box-shadow:
    0 0 0 1px var(--shadow),
    0 0.18em 0 var(--shadow);
  line-height: 1.2;
  text-align: center;
}

.medal {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.1em;
  height: 2.1em;
  margin: -1.05em auto 0;
  border-radius: 50%;
  background: var(--accent);
  box-shadow: 0 0 0 0.14em var(--paper);
  color: var(--on-accent);
}

.medal svg {
  width: 1.25em;
  height: 1.25em;
}

h3 {
  color: var(--accent-text);
  font: 700 0.95em / 1.2 var(--font-body);
}

bdi {
  display: block;
  margin-block: auto;
  font-size: 1.3em;
}

p {
  font-size: 0.9em;
}

@media (min-width: 44rem) and (min-height: 40rem) {
  .awards {
    row-gap: 1.2em;
    padding-top: 0.9em;
  }

  li {
    flex-basis: 30%;
  }

  .medal {
    font-size: 0.8em;
  }
}

@media (min-width: 44rem) and (min-height: 40rem) and (orientation: landscape) {
  .awards:not(.crowded) li {
    flex-basis: 0;
  }
}
</style>
