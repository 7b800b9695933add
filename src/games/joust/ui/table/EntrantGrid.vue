<script setup lang="ts">
import type { EntrantView } from '../../rules/viewTypes'
import type { JoustMatch } from '../match'
import { useGradually } from '../useGradually'
import { byTeam } from './byTeam'
import EntrantCard from './EntrantCard.vue'
import FittedGrid from './FittedGrid.vue'

const { entrants } = defineProps<{ match: JoustMatch; entrants: readonly EntrantView[] }>()

const shown = useGradually(() => byTeam(entrants))
</script>

<template>
  <FittedGrid :count="entrants.length" label="Players">
    <EntrantCard v-for="entrant in shown" :key="entrant.seat" :match :entrant />
  </FittedGrid>
</template>
