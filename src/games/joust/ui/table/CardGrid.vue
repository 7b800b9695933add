<script setup lang="ts">
import { t } from '../../../../language/t'
import { useGradually } from '../../../kit/ui/gradually'
import type { Card } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { byTeam } from './byTeam'
import FittedGrid from '../../../kit/ui/FittedGrid.vue'
import PlayerCard from './PlayerCard.vue'

const { cards } = defineProps<{ match: JoustMatch; cards: readonly Card[] }>()

const shown = useGradually(() => byTeam(cards))
</script>

<template>
  <FittedGrid :count="cards.length" :label="t('joust-players')">
    <PlayerCard v-for="card in shown" :key="card.seat" :match :card />
  </FittedGrid>
</template>
