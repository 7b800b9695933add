<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import TextField from '../../ui/TextField.vue'
import { bad, good, type Finding } from '../connection/finding'

const emit = defineEmits<{ done: [finding: Finding] }>()

const words = computed(() => t('test-keyboard-words'))
const typed = ref('')
const scaleBefore = visualViewport?.scale ?? 1
const composes = ref(false)

/** Typing copes with a keyboard that adds capitals or spaces, or sends whole words. */
function judge(): Finding {
  const { scale = 1, offsetTop = 0, height = innerHeight } = visualViewport ?? {}
  const fieldBottom = document.activeElement?.getBoundingClientRect().bottom ?? 0
  const detail = [
    composes.value ? 'composes words' : 'sends letters',
    ...(typed.value === words.value ? [] : ['adds capitals or spaces']),
    `leaves ${Math.round(height)} px`,
  ].join(', ')
  if (scale > scaleBefore + 0.01) return bad('test-keyboard-zooms', detail)
  if (fieldBottom > offsetTop + height + 1) return bad('test-keyboard-covers', detail)
  return good('test-keyboard-good', detail)
}

watch(typed, (text) => {
  if (text.toLowerCase().trim().split(/\s+/).join(' ') === words.value) emit('done', judge())
})
</script>

<template>
  <div class="stack">
    <TextField
      v-model="typed"
      :label="t('test-keyboard-type', { words })"
      :hint="t('test-keyboard-hint')"
      dir="ltr"
      autocomplete="off"
      autocorrect="off"
      autocapitalize="none"
      spellcheck="false"
      writingsuggestions="false"
      @compositionstart="composes = true"
    />
    <AppButton @click="emit('done', bad('test-keyboard-failed'))">
      {{ t('test-keyboard-give-up') }}
    </AppButton>
  </div>
</template>
