<script setup lang="ts">
import { computed } from 'vue'
import { listNames } from '../../../../ui/format'
import { ROLE_IDS, type RoleId } from '../../rules/ids'
import { deckOf } from '../../rules/roles/deal'
import { roleOf } from '../../rules/roles/list'
import type { Sensitivity } from '../../rules/tuning'
import { ROLE_WORDS } from '../roleWords'
import TickList from './TickList.vue'

const { sensitivity, players } = defineProps<{ sensitivity: Sensitivity; players: number }>()
const leftOut = defineModel<RoleId[]>({ required: true })

const nameOf = (id: RoleId): string => ROLE_WORDS[id].name

const hints = computed(() => {
  const deck = deckOf({ rolesLeftOut: leftOut.value, sensitivity })
  const ticked = ROLE_IDS.filter((id) => !leftOut.value.includes(id))
  const frail = ticked.filter((id) => !deck.includes(id) && roleOf(id).needsHealth)
  const lonely = ticked.flatMap((id) => {
    const { needs, pair } = roleOf(id)
    if (needs && !deck.includes(id))
      return `The ${nameOf(id)} is dealt only with a ${nameOf(needs)}.`
    const isTooFew = pair && deck.includes(id) && players < pair.fromPlayers
    return isTooFew ? `${nameOf(id)} are dealt from ${pair.fromPlayers} players.` : []
  })
  if (frail.length === 0) return lonely
  const names = listNames(frail.map(nameOf))
  return [`Not dealt in one-shot, where toughness and health mean nothing: ${names}.`, ...lonely]
})
</script>

<template>
  <TickList
    v-model="leftOut"
    label="Roles in the deck"
    last-hint="The deck needs at least one role."
    :ids="ROLE_IDS"
    :words="ROLE_WORDS"
    :hints
  />
</template>
