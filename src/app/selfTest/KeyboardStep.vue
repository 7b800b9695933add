<script setup lang="ts">
import { ref, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import TextField from '../../ui/TextField.vue'
import { bad, good, type Finding } from '../connection/finding'

const WORDS = 'green felt'

const emit = defineEmits<{ done: [finding: Finding] }>()

const typed = ref('')
const scaleBefore = visualViewport?.scale ?? 1
const composes = ref(false)

/** Typing copes with a keyboard that adds capitals or spaces, or sends whole words. */
function judge(): Finding {
  const { scale = 1, offsetTop = 0, height = innerHeight } = visualViewport ?? {}
  const fieldBottom = document.activeElement?.getBoundingClientRect().bottom ?? 0
  const detail = [
    composes.value ? 'composes words' : 'sends letters',
    ...(typed.value === WORDS ? [] : ['adds capitals or spaces']),
    `leaves ${Math.round(height)} px`,
  ].join(', ')
  if (scale > scaleBefore + 0.01) return bad('The page zooms when the keyboard opens.', detail)
  if (fieldBottom > offsetTop + height + 1) return bad('The keyboard covers what you type.', detail)
  return good('What you type arrives as you typed it, and stays in sight.', detail)
}

watch(typed, (text) => {
  if (text.toLowerCase().trim().split(/\s+/).join(' ') === WORDS) emit('done', judge())
})
</script>

<template>
  <div class="stack">
    <TextField
      v-model="typed"
      :label="`Type “${WORDS}”`"
      hint="Type as you usually do. Swiping and suggestions are fine."
      autocomplete="off"
      autocorrect="off"
      autocapitalize="none"
      spellcheck="false"
      writingsuggestions="false"
      @compositionstart="composes = true"
    />
    <AppButton @click="emit('done', bad('The words could not be typed. Try another keyboard.'))">
      It won’t come out right
    </AppButton>
  </div>
</template>
