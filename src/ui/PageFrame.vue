<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { t } from '../language/t'

defineProps<{
  title: string
  /** Where the arrow leads: a path, or the home screen if it is just `true`. */
  back?: boolean | string
  wide?: boolean
}>()
</script>

<template>
  <main class="page-frame" :class="{ 'is-wide': wide }">
    <div class="page-head">
      <RouterLink
        v-if="back"
        class="page-back"
        :to="back === true ? '/' : back"
        :aria-label="t('button-back')"
      >
        <ArrowLeft aria-hidden="true" />
      </RouterLink>
      <h1 tabindex="-1">{{ title }}</h1>
      <div v-if="$slots.actions" class="page-actions"><slot name="actions" /></div>
    </div>
    <slot />
  </main>
</template>

<style scoped>
.page-frame {
  display: flex;
  flex-direction: column;
  gap: var(--space-5);
  width: 100%;
  max-width: 38rem;
  min-height: var(--screen-height);
  margin-inline: auto;
  padding: max(clamp(var(--space-3), 4vw - 0.25rem, var(--space-6)), env(safe-area-inset-top))
    max(var(--space-4), env(safe-area-inset-right)) max(var(--space-5), env(safe-area-inset-bottom))
    max(var(--space-4), env(safe-area-inset-left));
}

.is-wide {
  max-width: 64rem;
}

/* A double rule, as under the title of a rule book. WebKit draws a `double` border as one. */
.page-head {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1);
  padding-bottom: var(--space-2);
  margin-bottom: 3px;
  border-bottom: 1px solid var(--line);
  box-shadow:
    0 2px var(--bg),
    0 3px var(--line);
}

.page-back {
  display: grid;
  place-items: center;
  width: var(--target);
  height: var(--target);
  margin-inline-start: calc(-1 * var(--space-2));
  border-radius: 50%;
}

.page-back:active {
  background: var(--line);
}

h1 {
  flex: 1 1 7rem;
  min-width: 0;
  font-size: clamp(var(--text-xl), 7vw * var(--grow), var(--text-2xl));
}

.page-actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}
</style>
