<script setup lang="ts">
import { t } from '../../../../language/t'
import FittedGrid from '../../../kit/ui/FittedGrid.vue'
import { useGradually } from '../../../kit/ui/gradually'
import type { EntrantView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { byTeam } from './byTeam'
import EntrantCard from './EntrantCard.vue'

const { entrants } = defineProps<{ match: JoustMatch; entrants: readonly EntrantView[] }>()

const shown = useGradually(() => byTeam(entrants))
</script>

<template>
  <FittedGrid :count="entrants.length" :label="t('joust-players')">
    <EntrantCard v-for="entrant in shown" :key="entrant.seat" :match :entrant />
  </FittedGrid>
</template>
