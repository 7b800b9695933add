<script setup lang="ts">
import { useTicker } from '../../../../ui/useTicker'
import { COUNTDOWN_MS } from '../../rules/race'
import BigCount from '../stage/BigCount.vue'

// Room time stands still until play goes on, so this counts on the page's own clock.
const endsAt = performance.now() + COUNTDOWN_MS
const seconds = useTicker(
  () => Math.max(1, Math.ceil((endsAt - performance.now()) / 1000)),
  'frame',
)
</script>

<template>
  <BigCount :seconds />
  <p class="muted">Get ready to go on.</p>
</template>
