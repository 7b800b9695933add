<script setup lang="ts">
import { listNames } from '../../../ui/format'
import WaitingLine from '../../../ui/WaitingLine.vue'
import { awaited, type Play } from './play'

defineProps<{ play: Play }>()
</script>

<template>
  <WaitingLine>Waiting for {{ listNames(awaited(play.view).map(play.name)) }}</WaitingLine>
</template>
