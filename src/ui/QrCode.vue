<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { drawQr } from '../device/qrCanvas'

const { text } = defineProps<{ text: string; label: string }>()

const canvas = useTemplateRef('canvas')
watchPostEffect(() => canvas.value && drawQr(canvas.value, text))
</script>

<template>
  <canvas ref="canvas" class="qr-code" role="img" :aria-label="label" />
</template>

<style scoped>
/* No specificity, so that any class of the parent's sets the size. */
:where(.qr-code) {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  border-radius: var(--radius-s);
  object-fit: contain;
  image-rendering: pixelated;
}
</style>
