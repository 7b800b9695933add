<script setup lang="ts">
import { computed } from 'vue'
import { isOver } from '../rules/state'
import CirclesTable from './circles/CirclesTable.vue'
import { useEffects } from './effects'
import PassedDevice from './passing/PassedDevice.vue'
import PhoneRound from './phone/PhoneRound.vue'
import { circlesOf, passedSeats, usePlay, type SpyfallMatch } from './play'
import RoundResult from './result/RoundResult.vue'
import TableRound from './table/TableRound.vue'
import { provideTableLanguage } from './tableLanguage'

const { match } = defineProps<{ match: SpyfallMatch }>()
const play = usePlay(match)
useEffects(play)
provideTableLanguage(play)

const screen = computed(() => {
  const { view } = play
  // A host whose phone goes round has no screen of their own, so their card is passed like the rest.
  if (passedSeats(play).length > 0) return PassedDevice
  if (circlesOf(view).every(isOver) || (view.card && isOver(view))) return RoundResult
  if (view.card) return PhoneRound
  return view.circles.length > 0 ? CirclesTable : TableRound
})
</script>

<template>
  <component :is="screen" :key="play.view.round.key" :play />
</template>
