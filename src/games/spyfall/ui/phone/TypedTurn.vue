<script setup lang="ts">
import { computed } from 'vue'
import { turnHolder } from '../../rules/state'
import type { Play } from '../play'
import LineForm from './LineForm.vue'

const { play } = defineProps<{ play: Play }>()
const turn = computed(() => {
  const { turn: current } = play.view
  return current && turnHolder(current) === play.match.seat ? current : null
})
</script>

<template>
  <LineForm v-if="turn" :key="turn.number" :play :turn />
</template>
