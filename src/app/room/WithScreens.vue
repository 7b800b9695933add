<script setup lang="ts">
import type { GameManifest, GameScreens } from '../../games/manifest'
import WaitingLine from '../../ui/WaitingLine.vue'
import FaultBoundary from '../faults/FaultBoundary.vue'
import FaultNotice from '../faults/FaultNotice.vue'
import { useScreens } from './screens'

const props = defineProps<{ manifest: GameManifest }>()
defineSlots<{ default(props: { screens: GameScreens }): unknown }>()

const { screens, failed, retry } = useScreens(() => props.manifest)
</script>

<template>
  <FaultBoundary v-if="screens" :key="manifest.id"><slot :screens="screens" /></FaultBoundary>
  <FaultNotice v-else-if="failed" cause="load" @retry="retry" />
  <WaitingLine v-else class="loading">Getting {{ manifest.title }} out of the box…</WaitingLine>
</template>

<style scoped>
.loading {
  margin: auto;
  padding: var(--space-4);
}
</style>
