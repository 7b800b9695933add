<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, useId, useTemplateRef, watch } from 'vue'
import { t } from '../language/t'
import IconButton from './IconButton.vue'
import { sheetStack } from './sheetStack'

defineProps<{ title: string; wide?: boolean }>()
const open = defineModel<boolean>('open', { required: true })

const titleId = useId()
const dialog = useTemplateRef('dialog')
let pressedOutside = false

function leaveStack(element: HTMLDialogElement): void {
  const index = sheetStack.indexOf(element)
  if (index >= 0) sheetStack.splice(index, 1)
}

watch(
  [open, dialog],
  ([wanted, element]) => {
    if (!element) return
    leaveStack(element)
    if (wanted && !element.open) element.showModal()
    if (wanted) sheetStack.push(element)
    else if (element.open) element.close()
  },
  { flush: 'post' },
)

onBeforeUnmount(() => {
  if (!dialog.value) return
  leaveStack(dialog.value)
  dialog.value.close()
})

/** The event comes a moment after the closing, when the sheet may have been opened again. */
function onClose(): void {
  if (!dialog.value?.open) open.value = false
}

// A drag that starts in a field and ends outside the sheet is a click outside it too.
function onPress(event: Event): void {
  pressedOutside = event.target === dialog.value
}

function onClick(event: Event): void {
  if (pressedOutside && event.target === dialog.value) open.value = false
}
</script>

<template>
  <dialog
    ref="dialog"
    class="app-sheet"
    :class="{ 'is-wide': wide }"
    :aria-labelledby="open ? titleId : undefined"
    @cancel.self.prevent="open = false"
    @close="onClose"
    @pointerdown="onPress"
    @click="onClick"
  >
    <div v-if="open" class="sheet-panel">
      <div class="sheet-head">
        <h2 :id="titleId">{{ title }}</h2>
        <IconButton :icon="X" :label="t('button-close')" @click="open = false" />
      </div>
      <div v-if="$slots.default" class="sheet-body"><slot /></div>
      <div v-if="$slots.actions" class="sheet-actions"><slot name="actions" /></div>
    </div>
  </dialog>
</template>

<style scoped>
.app-sheet {
  width: 100%;
  max-width: none;
  max-height: none;
  margin: auto auto 0;
  padding: 0;
  overflow: visible;
  border: 0;
  background: none;
  color: var(--text);
  font: var(--text-m) / 1.45 var(--font-body);
  text-align: start;
}

.app-sheet::backdrop {
  /* Before Safari 17.4, a backdrop inherits no tokens. */
  background: var(--scrim, #03120cbf);
}

/* The panel scrolls as one, so a keyboard can always scroll it from the close button. */
.sheet-panel {
  --gutter: clamp(var(--space-4), 4.5vw, var(--space-5));
  max-height: calc(var(--screen-height) - var(--space-5) - env(safe-area-inset-top));
  padding: 0 var(--gutter);
  overflow-y: auto;
  overscroll-behavior: contain;
  scroll-padding-block: 4.5rem 6rem;
  border-top: 1px solid var(--line);
  border-radius: var(--radius-l) var(--radius-l) 0 0;
  background: var(--bg);
  animation: rise var(--motion-short) var(--ease);
}

.sheet-head,
.sheet-actions {
  position: sticky;
  z-index: 2;
  display: flex;
  gap: var(--space-3);
  margin-inline: calc(-1 * var(--gutter));
  background: var(--bg);
}

.sheet-head {
  top: 0;
  align-items: center;
  padding-block: var(--space-3) var(--space-2);
  padding-inline: var(--gutter) var(--space-2);
}

h2 {
  flex: 1;
  min-width: 0;
}

.sheet-body {
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  padding-block: var(--space-1) var(--space-2);
}

.sheet-body:last-child {
  padding-bottom: max(var(--space-5), env(safe-area-inset-bottom));
}

.sheet-actions {
  bottom: 0;
  flex-wrap: wrap;
  padding: var(--space-3) var(--gutter) max(var(--gutter), env(safe-area-inset-bottom));
}

.sheet-actions > :deep(*) {
  flex: 1 1 auto;
}

@media (min-width: 40rem) {
  .app-sheet {
    width: min(32rem, 100% - var(--space-7));
    margin: auto;
  }

  .is-wide {
    width: min(52rem, 100% - var(--space-7));
  }

  .sheet-panel {
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
  }
}

@keyframes rise {
  from {
    translate: 0 var(--space-4);
  }
}
</style>
