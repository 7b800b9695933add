<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { GameManifest, GameScreens } from '../../games/manifest'
import { loadedScreens, loadScreens } from '../../games/manifests'
import { t } from '../../language/t'
import WaitingLine from '../../ui/WaitingLine.vue'
import FaultBoundary from '../faults/FaultBoundary.vue'
import FaultNotice from '../faults/FaultNotice.vue'

const props = defineProps<{ manifest: GameManifest }>()
defineSlots<{ default(props: { screens: GameScreens }): unknown }>()

const screens = computed(() => loadedScreens(props.manifest.id))
const failed = ref(false)

function load(): void {
  const wanted = props.manifest
  failed.value = false
  loadScreens(wanted).catch(() => (failed.value = wanted === props.manifest))
}
watch(() => props.manifest, load, { immediate: true })
</script>

<template>
  <FaultBoundary v-if="screens" :key="manifest.id"><slot :screens="screens" /></FaultBoundary>
  <FaultNotice v-else-if="failed" cause="load" @retry="load" />
  <WaitingLine v-else class="loading">{{
    t('room-loading-game', { game: manifest.title })
  }}</WaitingLine>
</template>

<style scoped>
.loading {
  margin: auto;
  padding: var(--space-4);
}
</style>
