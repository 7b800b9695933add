<script setup lang="ts">
import type { SeatId } from '../../../engine/player'
import WaitingLine from '../../../ui/WaitingLine.vue'
import type { Match } from '../../manifest'
import { waitingFor } from './names'

/** The slot ends the sentence, as in "to be ready". */
defineProps<{ match: Match; seats: readonly SeatId[] }>()
</script>

<template>
  <WaitingLine>{{ waitingFor(match, seats) }} <slot /></WaitingLine>
</template>
