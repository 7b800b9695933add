<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../language/t'
import { manifests } from '../../games/manifests'
import { playerRange } from './playerRange'

const middle = (manifests.length - 1) / 2
</script>

<template>
  <ul class="fan" :aria-label="t('home-games')">
    <li
      v-for="(manifest, index) in manifests"
      :key="manifest.id"
      :style="{ '--lean': index - middle, '--letters': manifest.title.length }"
      :data-accent="manifest.accent"
    >
      <RouterLink class="on-paper" :to="`/help/${manifest.id}`">
        <component :is="manifest.emblem" class="emblem" aria-hidden="true" />
        <strong class="display">{{ manifest.title }}</strong>
        <small>{{ playerRange(manifest) }}</small>
      </RouterLink>
    </li>
  </ul>
</template>

<style scoped>
.fan {
  display: flex;
  justify-content: center;
  gap: 1.5cqw;
  margin: 6cqw 0 3cqw;
  padding: 0;
  list-style: none;
}

li {
  flex: 0 1 30cqw;
  min-width: 0;
  transform: translateY(calc(var(--lean) * var(--lean) * 2.5cqw))
    rotate(calc(var(--lean) * var(--flow) * 6deg));
}

a {
  display: grid;
  align-content: start;
  height: 100%;
  justify-items: center;
  padding: 5cqw 1cqw 4cqw;
  border-radius: 3cqw;
  background: var(--paper);
  color: var(--ink);
  text-decoration: none;
  box-shadow:
    inset 0 0 0 1.2cqw var(--paper),
    inset 0 0 0 1.6cqw var(--accent),
    0 1cqw 3cqw rgb(0 0 0 / 0.25);
  transition: transform var(--motion-short);
}

a:hover,
a:focus-visible {
  transform: translateY(-1.5cqw);
}

.emblem {
  width: 18cqw;
  height: 18cqw;
  margin-bottom: 2cqw;
  color: var(--accent-text);
}

strong {
  max-width: 26cqw;
  word-break: normal;
  font-size: clamp(0.75rem, 39cqw / var(--letters) / var(--letter-width), max(1rem, 5.4cqw));
  line-height: 1.2;
}

small {
  color: var(--ink-muted);
  max-width: 25cqw;
  font-size: max(0.625rem, 3.1cqw);
  line-height: 1.2;
}

/* Large titles do not fit side by side. */
:root[data-large] .fan {
  flex-direction: column;
  margin-block: 3cqw 0;
}

:root[data-large] li {
  flex: none;
  transform: none;
}

:root[data-large] a {
  grid-template-columns: auto 1fr auto;
  align-items: center;
  justify-items: start;
  gap: 2cqw;
  padding: 3cqw 4cqw;
}

:root[data-large] strong {
  font-size: 1rem;
}

:root[data-large] :is(strong, small) {
  max-width: none;
}

:root[data-large] .emblem {
  width: 11cqw;
  height: 11cqw;
  margin: 0;
}
</style>
