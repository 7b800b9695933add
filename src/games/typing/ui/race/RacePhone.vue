<script setup lang="ts">
import { computed } from 'vue'
import type { TypingMatch } from '../match'
import RaceSeat from './RaceSeat.vue'
import RaceTable from './RaceTable.vue'

const { match } = defineProps<{ match: TypingMatch }>()

const racing = computed(() => match.seat !== null && match.seat in match.view.value.lanes)
</script>

<template>
  <RaceSeat v-if="racing" :key="match.id" :match />
  <RaceTable v-else :key="-match.id" :match />
</template>
