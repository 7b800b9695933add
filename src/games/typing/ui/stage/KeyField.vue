<script setup lang="ts">
import { Delete } from '@lucide/vue'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { t } from '../../../../language/t'
import { BACKSPACE, ENTER, type Key } from '../../rules/keys'
import type { Echo } from '../echo'
import { useListener } from '../useListener'
import { isPlain } from './cells'
import { editBetween, fieldText, type Editing } from './fieldText'

const { echo } = defineProps<{ echo: Echo | null }>()

const CARET_KEYS = ['ArrowLeft', 'ArrowUp', 'Home', 'PageUp']
const REFUSED_INPUT = /^(insertFrom(Paste|Drop|Yank)|history)/

const input = useTemplateRef('input')
const held = computed(() => (echo?.run.value ? fieldText(echo.run.value) : { text: '', right: 0 }))
const mode = computed(() => echo?.run.value?.course.mode)
const exact = computed(() => mode.value === 'sentence')
/** Worded apart from the template, which a wrong key redraws. */
const labels = computed(() => {
  const hint = mode.value === 'memory' ? 'typing-field-enter' : 'typing-field-space'
  const field = t('typing-field')
  return {
    field,
    placeholder: !mode.value || exact.value ? field : t(hint),
    mend: t('typing-delete'),
  }
})
/** The stretch of wrong letters, in characters. Null while all is well, so a right key redraws nothing. */
const wrong = computed(() => {
  const { text, right } = held.value
  if (text.length === right) return null
  // Only plain letters each take one column from the left.
  return isPlain(text)
    ? { '--from': right, '--length': text.length - right }
    : { '--from': 0, '--length': 99 }
})

/** In a sentence, the caret may go back to a slip. Anywhere else it would only scramble the word. */
const caretIsFree = computed(() => exact.value && wrong.value !== null)

let composing = false

/** Writing to the field would break a composition, so that waits for its end. */
function showBuffer(): void {
  const field = input.value
  if (field && !composing && field.value !== held.value.text) field.value = held.value.text
}

function pinCaret(): void {
  const field = input.value
  if (!field || composing || caretIsFree.value || document.activeElement !== field) return
  const { length } = field.value
  if (field.selectionEnd !== length) field.setSelectionRange(length, length)
}

function press(key: Key): void {
  echo?.type([key])
  composing = false
  showBuffer()
}

function readField(composition?: Editing['composition']): void {
  const { value = '', selectionEnd = null } = input.value ?? {}
  const tail = value.slice(selectionEnd ?? value.length)
  const { keys, back } = editBetween(held.value.text, value, {
    exact: exact.value,
    marks: echo?.run.value?.course.marks,
    ignoreAccents: echo?.run.value?.course.ignoreAccents,
    tail,
    composition,
  })
  echo?.type(keys, back)
  showBuffer()
  pinCaret()
}

function onInput(event: Event): void {
  const { isComposing = false, inputType = '' } = event instanceof InputEvent ? event : {}
  composing = isComposing
  if (REFUSED_INPUT.test(inputType)) showBuffer()
  else if (inputType === 'insertReplacementText') readField('done')
  // Safari empties a composition just before it commits it.
  else if (inputType !== 'deleteCompositionText') readField(composing ? 'open' : undefined)
}

function onCompositionEnd(): void {
  composing = false
  readField('done')
}

function onKeydown(event: KeyboardEvent): void {
  const isPinned = CARET_KEYS.includes(event.key) && !caretIsFree.value
  if (event.key === 'Enter' || isPinned) event.preventDefault()
  if (event.key === 'Enter') press(ENTER)
}

/** iOS opens its keyboard only if this is called inside a tap. */
function focus(): void {
  input.value?.focus({ preventScroll: true })
  pinCaret()
}

watch(() => held.value.text, showBuffer)
onMounted(showBuffer)
useListener('selectionchange', pinCaret)
defineExpose({ focus })
</script>

<template>
  <form class="field" dir="ltr" :class="{ wrong }" @submit.prevent="press(ENTER)">
    <input
      ref="input"
      type="text"
      dir="auto"
      :aria-label="labels.field"
      :placeholder="labels.placeholder"
      autocomplete="off"
      autocorrect="off"
      autocapitalize="none"
      spellcheck="false"
      writingsuggestions="false"
      enterkeyhint="enter"
      :aria-invalid="wrong !== null"
      :style="wrong"
      @beforeinput="pinCaret"
      @input="onInput"
      @compositionend="onCompositionEnd"
      @keydown="onKeydown"
      @paste.prevent
      @drop.prevent
    />
    <!-- A press must leave the focus, and so a phone's keyboard, with the field. -->
    <button
      type="button"
      class="mend"
      :aria-label="labels.mend"
      tabindex="-1"
      data-repeats
      @mousedown.prevent
      @click="press(BACKSPACE)"
    >
      <Delete aria-hidden="true" />
    </button>
  </form>
</template>

<style scoped>
.field {
  position: relative;
  flex: none;
  align-self: center;
  width: min(100%, 26rem);
  height: max(44px, 2 * var(--word-size));
}
/* Out of the flow, so that a key lays out nothing around it. */
input {
  --inset: 0.8rem;
  --mark: var(--danger-wash);
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  contain: strict;
  border: 2px solid var(--line-strong);
  border-radius: var(--radius-m);
  background: var(--well);
  color: var(--text);
  caret-color: var(--accent-text);
  font: var(--word-size) var(--font-mono);
  font-variant-ligatures: none;
}
/* The button keeps its side, whichever way the text runs. */
[dir='ltr'] input {
  padding: 0 44px 0 var(--inset);
}
input:focus {
  border-color: var(--accent-text);
  outline: 1px solid var(--accent-text);
  outline-offset: 0;
}
:root:lang(ar) input::placeholder {
  font-family: var(--font-body);
}
input::placeholder {
  color: var(--text-muted);
}
.wrong input {
  border-color: var(--danger);
  outline-color: var(--danger);
  background: linear-gradient(var(--mark), var(--mark)) calc(var(--inset) + var(--from) * 1ch) 50% /
    calc(var(--length) * 1ch) 1.3em no-repeat var(--well);
}
.mend {
  position: absolute;
  inset: 0 0 0 auto;
  display: grid;
  place-items: center;
  width: 44px;
  padding: 0;
  border: 0;
  background: none;
  color: var(--danger);
  cursor: pointer;
  touch-action: manipulation;
  visibility: hidden;
}
.wrong .mend {
  visibility: visible;
}
</style>
