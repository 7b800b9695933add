<script setup lang="ts">
import { onScopeDispose, shallowRef } from 'vue'

/**
 * Rehearses a screen: builds its slot outside the page for a moment, so that its code has been
 * compiled and run by the time it is wanted. What it is given must make no sound and send nothing.
 */
const { afterMs } = defineProps<{ afterMs: number }>()

const LENGTH_MS = 500

const wings = document.createElement('div')
const isOn = shallowRef(false)
const timers = [
  setTimeout(() => (isOn.value = true), afterMs),
  setTimeout(() => (isOn.value = false), afterMs + LENGTH_MS),
]
onScopeDispose(() => timers.forEach((timer) => clearTimeout(timer)))
</script>

<template>
  <Teleport v-if="isOn" :to="wings"><slot /></Teleport>
</template>
