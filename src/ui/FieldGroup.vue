<script setup lang="ts">
import { useId } from 'vue'
import './field.css'

// Not a fieldset: WebKit at first counts its legend's height twice, and mends that under the finger
// at the next tap, which then misses.
defineProps<{ label: string }>()

const id = useId()
</script>

<template>
  <div class="field" role="group" :aria-labelledby="id">
    <p :id="id" class="field-label">{{ label }}</p>
    <slot />
  </div>
</template>
