<script setup lang="ts">
import { useFrameCount } from './gradually'

/** Shows its slot this many frames late, so that a slow tablet builds a screen a part at a time. */
const { frames = 1 } = defineProps<{ frames?: number }>()

const drawn = useFrameCount(() => frames)
</script>

<template>
  <slot v-if="drawn >= frames" />
</template>
