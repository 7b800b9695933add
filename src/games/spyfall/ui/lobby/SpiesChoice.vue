<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import { spyCount } from '../../rules/deal'
import { PLAYERS, SPIES_FROM_PLAYERS, SPY_COUNTS } from '../../rules/limits'
import type { Options } from '../../rules/settings'
import { suggestedSpies } from './spies'

/** `players` is the size of one circle. */
const { players } = defineProps<{ players: number }>()
const spies = defineModel<Options['spies']>({ required: true })

const options = computed(() =>
  SPY_COUNTS.map((value) => ({ value, label: t('spyfall-spies-option', { count: value }) })),
)
const hint = computed(() => {
  if (players < PLAYERS.min)
    return t('spyfall-spies-from', { two: SPIES_FROM_PLAYERS[2], three: SPIES_FROM_PLAYERS[3] })
  const dealt = spyCount(players, { spies: spies.value })
  if (dealt === spies.value)
    return t('spyfall-spies-suggested', { count: players, spies: suggestedSpies(players) })
  const need = t('spyfall-spies-need', {
    spies: spies.value,
    count: SPIES_FROM_PLAYERS[spies.value],
  })
  return `${need} ${t('spyfall-spies-until', { spies: dealt })}`
})
</script>

<template>
  <ChoiceField v-model="spies" :label="t('spyfall-spies-label')" :options :hint />
</template>
