<script setup lang="ts">
import { computed } from 'vue'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import { circleCount } from '../../rules/groups'
import { CIRCLES_FROM_PLAYERS } from '../../rules/limits'
import type { Options } from '../../rules/settings'

const CHOICES = [
  { value: 'off', label: 'One circle' },
  { value: 'fresh', label: 'New circles each round' },
  { value: 'kept', label: 'The same circles' },
] as const

const { count } = defineProps<{ count: number }>()
const circles = defineModel<Options['circles']>({ required: true })

const hint = computed(() =>
  count < CIRCLES_FROM_PLAYERS
    ? `From ${CIRCLES_FROM_PLAYERS} players, the group can split up.`
    : `In ${circleCount(count, { circles: 'fresh' })} circles, each with its own spy, everyone gets more turns.`,
)
</script>

<template>
  <ChoiceField v-model="circles" label="Circles" :options="CHOICES" :hint />
</template>
