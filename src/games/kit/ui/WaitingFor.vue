<script setup lang="ts">
import { t } from '../../../language/t'
import type { SeatId } from '../../../engine/player'
import type { IdWith } from '../../../language/ids'
import WaitingLine from '../../../ui/WaitingLine.vue'
import type { Match } from '../../manifest'
import { type Awaited, awaited } from './names'

/** `message` is a whole sentence with the parts of `waiting-for`, which is the default. */
defineProps<{ match: Match; seats: readonly SeatId[]; message?: IdWith<Awaited> }>()
</script>

<template>
  <WaitingLine>{{ t(message ?? 'waiting-for', awaited(match, seats)) }}</WaitingLine>
</template>
