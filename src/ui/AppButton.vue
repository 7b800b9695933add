<script setup lang="ts">
import { type Component, computed, useId } from 'vue'
import { type RouteLocationRaw, RouterLink } from 'vue-router'

const props = defineProps<{
  /** Secondary unless told. A screen has one primary button at most. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger'
  size?: 'small' | 'large'
  icon?: Component
  /** Makes it a link. */
  to?: RouteLocationRaw
  block?: boolean
  /** Disables the button, and shows this as the reason. */
  why?: string | null
  /** A line under the label that says what the button is for. */
  hint?: string
  disabled?: boolean
}>()

const whyId = useId()
const isOff = computed(() => props.disabled || Boolean(props.why))
const isLink = computed(() => props.to !== undefined && !isOff.value)
</script>

<template>
  <component
    :is="isLink ? RouterLink : 'button'"
    v-bind="isLink ? { to } : { type: 'button', disabled: isOff }"
    class="app-button"
    :class="[`is-${variant ?? 'secondary'}`, size && `is-${size}`, { 'is-block': block }]"
    :aria-describedby="why || hint ? whyId : undefined"
  >
    <span class="face">
      <component :is="icon" v-if="icon" class="icon" aria-hidden="true" />
      <slot />
    </span>
    <!-- Hidden from the button's name, and read as its description. -->
    <span v-if="why || hint" :id="whyId" class="why" aria-hidden="true">{{ why || hint }}</span>
  </component>
</template>

<style scoped>
.app-button {
  display: inline-flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  max-width: 100%;
  min-width: var(--target);
  min-height: 3rem;
  padding: var(--space-2) 1.125rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-m);
  background: var(--surface-raised);
  box-shadow: 0 2px 0 var(--shadow);
  color: var(--text);
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
  text-decoration: none;
  -webkit-user-select: none;
  user-select: none;
}

.face {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  max-width: 100%;
  overflow-wrap: anywhere;
}

.icon {
  width: 1.2em;
  height: 1.2em;
}

.is-primary {
  border-color: var(--brass-edge);
  background: var(--brass-face);
  box-shadow: 0 3px 0 var(--brass-edge);
  color: var(--on-brass-face);
  font-weight: 700;
}

.is-quiet {
  padding-inline: var(--space-3);
  border-color: transparent;
  background: none;
  box-shadow: none;
  color: var(--brass);
}

.is-danger {
  border-color: var(--danger);
  background: var(--surface);
  color: var(--danger);
}

.is-small {
  min-height: var(--target);
  padding: var(--space-1) var(--space-3);
  font-size: var(--text-s);
}

.is-large {
  min-height: 3.5rem;
  padding-inline: var(--space-5);
  font: 650 var(--text-l) / 1.2 var(--font-display);
}

:root[data-large] .app-button {
  min-height: 2.25rem;
  padding-inline: var(--space-3);
}

.is-block {
  display: flex;
  width: 100%;
}

@media (hover: hover) {
  .app-button:not(:disabled):hover {
    border-color: currentColor;
  }
}

.app-button:not(:disabled):active {
  translate: 0 2px;
  box-shadow: none;
}

.app-button:disabled {
  border: 1px dashed var(--line-strong);
  background: none;
  box-shadow: none;
  color: var(--text-muted);
  cursor: not-allowed;
}

.why {
  font: 400 var(--text-xs) / 1.3 var(--font-body);
}
</style>
