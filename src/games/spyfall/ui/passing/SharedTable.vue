<script setup lang="ts">
import type { SeatId } from '../../../../engine/player'
import { usePlay, type SpyfallMatch } from '../play'
import TableRound from '../table/TableRound.vue'
import SharedActions from './SharedActions.vue'
import SharedPrompt from './SharedPrompt.vue'

/** A passed device between hands, whose seats are all in the circle `at`. */
const { match, at } = defineProps<{
  match: SpyfallMatch
  at?: number
  seats: readonly SeatId[]
  matchOf: (seat: SeatId | null) => SpyfallMatch | undefined
}>()
defineEmits<{ invite: [seat: SeatId] }>()
const play = usePlay(match, at)
</script>

<template>
  <TableRound :play>
    <SharedPrompt :play :match-of />
    <template #actions>
      <SharedActions :play :seats :match-of @invite="$emit('invite', $event)" />
    </template>
  </TableRound>
</template>
