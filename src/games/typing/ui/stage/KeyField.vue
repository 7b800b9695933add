<script setup lang="ts">
import { Delete } from '@lucide/vue'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { ENTER, type Key } from '../../rules/keys'
import type { Echo } from '../echo'
import { fieldText, keysBetween, keysIn } from './fieldText'

const { echo } = defineProps<{ echo: Echo | null }>()

const CARET_KEYS = ['ArrowLeft', 'ArrowUp', 'Home', 'PageUp']
const REFUSED_INPUT = /^(insertFrom(Paste|Drop|Yank)|history)/

const input = useTemplateRef('input')
const held = computed(() => (echo?.run.value ? fieldText(echo.run.value) : { text: '', right: 0 }))
const exact = computed(() => echo?.run.value?.course.mode === 'sentence')
/** The stretch of wrong letters, in characters. Null while all is well, so a right key redraws nothing. */
const wrong = computed(() => {
  const { text, right } = held.value
  return text.length > right ? { '--from': right, '--length': text.length - right } : null
})

let lastValue = ''
let composing = false

/** Writing to the field ends a composition, so one is left alone while it means the same. */
function showBuffer(): void {
  const field = input.value
  if (!field) return
  const { text } = held.value
  const meansTheSame = composing && keysIn(field.value, exact.value).join('') === text
  if (field.value !== text && !meansTheSame) {
    field.value = text
    composing = false
  }
  lastValue = field.value
}

function type(keys: readonly Key[]): void {
  echo?.type(keys)
  showBuffer()
}

function onInput(event: Event): void {
  const inputEvent = event instanceof InputEvent ? event : null
  composing = inputEvent?.isComposing ?? false
  const refused = REFUSED_INPUT.test(inputEvent?.inputType ?? '')
  type(refused ? [] : keysBetween(lastValue, input.value?.value ?? '', exact.value))
}

function onCompositionEnd(): void {
  composing = false
  type(keysBetween(lastValue, input.value?.value ?? '', exact.value))
}

function onKeydown(event: KeyboardEvent): void {
  if (event.key === 'Enter' || CARET_KEYS.includes(event.key)) event.preventDefault()
  if (event.key === 'Enter') type([ENTER])
}

/** iOS opens its keyboard only if this is called inside a tap. */
function focus(): void {
  input.value?.focus({ preventScroll: true })
  input.value?.setSelectionRange(lastValue.length, lastValue.length)
}

watch(() => held.value.text, showBuffer)
onMounted(showBuffer)
defineExpose({ focus })
</script>

<template>
  <form class="field" :class="{ wrong }" @submit.prevent="type([ENTER])">
    <input
      ref="input"
      type="text"
      aria-label="Type here"
      placeholder="Type here"
      autocomplete="off"
      autocorrect="off"
      autocapitalize="none"
      spellcheck="false"
      writingsuggestions="false"
      enterkeyhint="enter"
      :aria-invalid="wrong !== null"
      :style="wrong"
      @input="onInput"
      @compositionend="onCompositionEnd"
      @keydown="onKeydown"
      @paste.prevent
      @drop.prevent
    />
    <Delete class="mend" aria-hidden="true" />
  </form>
</template>

<style scoped>
.field {
  position: relative;
  flex: none;
  align-self: center;
  width: min(100%, 26rem);
}
input {
  --inset: 0.8rem;
  --mark: color-mix(in srgb, var(--danger) 35%, transparent);
  display: block;
  width: 100%;
  height: max(44px, 2em);
  padding: 0 var(--inset);
  border: 2px solid var(--line-strong);
  border-radius: var(--radius-m);
  background: var(--well);
  color: var(--text);
  caret-color: var(--accent-text);
  font: var(--word-size) var(--font-mono);
  font-variant-ligatures: none;
}
input:focus {
  border-color: var(--accent-text);
  outline: 1px solid var(--accent-text);
  outline-offset: 0;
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
  top: calc(50% - 12px);
  right: var(--space-3);
  color: var(--danger);
  pointer-events: none;
  visibility: hidden;
}
.wrong .mend {
  visibility: visible;
}
</style>
