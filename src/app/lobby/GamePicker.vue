<script setup lang="ts">
import { Check } from '@lucide/vue'
import type { GameManifest } from '../../games/manifest'
import { manifests } from '../../games/manifests'
import { t } from '../../language/t'

defineProps<{ chosen?: GameManifest }>()
defineEmits<{ choose: [manifest: GameManifest] }>()
</script>

<template>
  <div class="picker" role="group" :aria-label="t('lobby-choose')">
    <button
      v-for="manifest in manifests"
      :key="manifest.id"
      type="button"
      :data-accent="manifest.accent"
      :aria-pressed="manifest.id === chosen?.id"
      @click="manifest.id === chosen?.id || $emit('choose', manifest)"
    >
      <component :is="manifest.emblem" class="emblem" aria-hidden="true" />
      <span class="display" :style="{ '--letters': manifest.title.length }">{{
        manifest.title
      }}</span>
      <Check v-if="manifest.id === chosen?.id" class="tick" :size="18" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
  gap: var(--space-2);
}

button {
  position: relative;
  display: grid;
  justify-items: center;
  gap: var(--space-1);
  padding: var(--space-3) var(--space-1) var(--space-2);
  border: 2px solid var(--line);
  border-radius: var(--radius-m);
  background: transparent;
  color: var(--text);
  font-size: var(--text-m);
  overflow-wrap: anywhere;
  cursor: pointer;
}

button:hover,
button[aria-pressed='true'] {
  background: var(--surface-raised);
}

button[aria-pressed='true'] {
  border-color: var(--accent-text);
}

span {
  font-size: clamp(0.75em, 7.6em / var(--letters) / var(--letter-width), 1em);
}

.emblem {
  width: clamp(2.75rem, 6.5vmin, 5rem);
  height: clamp(2.75rem, 6.5vmin, 5rem);
  color: var(--accent-text);
}

.tick {
  position: absolute;
  top: var(--space-1);
  inset-inline-end: var(--space-1);
  color: var(--accent-text);
}
</style>
