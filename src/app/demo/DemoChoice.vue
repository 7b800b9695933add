<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { t } from '../../language/t'
import PageFrame from '../../ui/PageFrame.vue'
import { manifests } from '../../games/manifests'
</script>

<template>
  <PageFrame :title="t('home-demo')" back="/">
    <p class="muted">
      {{ t('demo-about') }}
    </p>
    <ul>
      <li v-for="manifest in manifests" :key="manifest.id" :data-accent="manifest.accent">
        <RouterLink
          class="on-paper"
          :to="`/demo/${manifest.id}`"
          :aria-labelledby="`${manifest.id}-title`"
          :aria-describedby="`${manifest.id}-tagline`"
        >
          <component :is="manifest.emblem" class="emblem" aria-hidden="true" />
          <span class="words">
            <strong :id="`${manifest.id}-title`" class="display">{{ manifest.title }}</strong>
            <span :id="`${manifest.id}-tagline`" class="muted">{{ manifest.tagline }}</span>
          </span>
          <ChevronRight aria-hidden="true" />
        </RouterLink>
      </li>
    </ul>
  </PageFrame>
</template>

<style scoped>
ul {
  display: grid;
  gap: var(--space-4);
  padding: 0;
  list-style: none;
}

a {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: clamp(var(--space-4), 3vmin, var(--space-5));
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow:
    inset 0 0 0 5px var(--paper),
    inset 0 0 0 7px var(--accent),
    0 4px 0 var(--shadow);
  text-decoration: none;
}

a:focus-visible {
  outline-color: var(--accent);
}

.emblem {
  flex: none;
  width: clamp(3rem, 16vmin, 5rem);
  height: clamp(3rem, 16vmin, 5rem);
  color: var(--accent-text);
}

.words {
  display: grid;
  flex: 1;
  line-height: 1.3;
}

strong {
  font-size: var(--text-xl);
}
</style>
