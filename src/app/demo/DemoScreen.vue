<script setup lang="ts">
import { computed, ref } from 'vue'
import { findManifest } from '../../games/manifests'
import DemoChoice from './DemoChoice.vue'
import DemoRun from './DemoRun.vue'

const props = defineProps<{ game?: string; mode?: string }>()

const manifest = computed(() => findManifest(props.game))
const run = ref(0)
</script>

<template>
  <DemoRun v-if="manifest" :key="`${manifest.id} ${mode} ${run}`" :manifest :mode @again="run++" />
  <DemoChoice v-else />
</template>
