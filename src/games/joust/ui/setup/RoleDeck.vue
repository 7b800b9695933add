<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { listNames } from '../../../../ui/format'
import { ROLE_IDS, type RoleId } from '../../rules/ids'
import { deckOf } from '../../rules/roles/deal'
import { roleOf } from '../../rules/roles/list'
import type { Sensitivity } from '../../rules/tuning'
import { CONDITIONS, roleName } from '../roleWords'
import TickList from './TickList.vue'

const { sensitivity, players } = defineProps<{ sensitivity: Sensitivity; players: number }>()
const leftOut = defineModel<RoleId[]>({ required: true })

const hints = computed(() => {
  const deck = deckOf({ rolesLeftOut: leftOut.value, sensitivity })
  const ticked = ROLE_IDS.filter((id) => !leftOut.value.includes(id))
  const frail = ticked.filter((id) => !deck.includes(id) && roleOf(id).needsHealth)
  const lonely = ticked.flatMap((id) => {
    const { needs, pair } = roleOf(id)
    const isLacking = deck.includes(id) ? pair && players < pair.fromPlayers : needs
    const why = isLacking && CONDITIONS[id]
    return why ? t(why, { count: pair?.fromPlayers ?? 0 }) : []
  })
  if (frail.length === 0) return lonely
  return [t('joust-deck-frail', { roles: listNames(frail.map(roleName)) }), ...lonely]
})
</script>

<template>
  <TickList
    v-model="leftOut"
    :label="t('joust-deck')"
    :last-hint="t('joust-deck-last')"
    :ids="ROLE_IDS"
    :name-of="roleName"
    :hints
  />
</template>
