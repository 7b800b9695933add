<script setup lang="ts">
import { computed } from 'vue'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import { capitalised } from '../../../../ui/format'
import { spyCount } from '../../rules/deal'
import { PLAYERS, SPIES_FROM_PLAYERS, SPY_COUNTS } from '../../rules/limits'
import type { Options } from '../../rules/settings'
import { countWord, spiesWords } from '../words'
import { suggestedSpies } from './spies'

const CHOICES = SPY_COUNTS.map((value) => ({ value, label: capitalised(countWord(value)) }))

/** `players` is the size of one circle. */
const { players } = defineProps<{ players: number }>()
const spies = defineModel<Options['spies']>({ required: true })

const hint = computed(() => {
  if (players < PLAYERS.min)
    return `Two from ${SPIES_FROM_PLAYERS[2]} players, and three from ${SPIES_FROM_PLAYERS[3]}.`
  const dealt = spyCount(players, { spies: spies.value })
  if (dealt === spies.value)
    return `For ${players} players, we suggest ${spiesWords(suggestedSpies(players))}.`
  const wanted = capitalised(spiesWords(spies.value))
  return `${wanted} need ${SPIES_FROM_PLAYERS[spies.value]} players. Until then, a round has ${spiesWords(dealt)}.`
})
</script>

<template>
  <ChoiceField v-model="spies" label="Spies" :options="CHOICES" :hint />
</template>
