<script setup lang="ts">
import { computed } from 'vue'
import { useEffects } from './effects'
import PassedDevice from './passing/PassedDevice.vue'
import PhoneRound from './phone/PhoneRound.vue'
import { passedSeats, usePlay, type SpyfallMatch } from './play'
import RoundResult from './result/RoundResult.vue'
import TableRound from './table/TableRound.vue'

const { match } = defineProps<{ match: SpyfallMatch }>()
const play = usePlay(match)
useEffects(play)

const screen = computed(() => {
  if (play.view.phase.is === 'result') return RoundResult
  // A host whose phone goes round has no screen of their own, so their card is passed like the rest.
  if (passedSeats(play).length > 0) return PassedDevice
  return play.view.card ? PhoneRound : TableRound
})
</script>

<template>
  <component :is="screen" :key="play.view.round.key" :play />
</template>
