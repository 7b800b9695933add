<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import { circleCount } from '../../rules/groups'
import { CIRCLES_FROM_PLAYERS } from '../../rules/limits'
import type { Options } from '../../rules/settings'

const CHOICES = ['off', 'fresh', 'kept'] as const

const { count } = defineProps<{ count: number }>()
const circles = defineModel<Options['circles']>({ required: true })

const options = computed(() =>
  CHOICES.map((value) => ({ value, label: t(`spyfall-circles-${value}`) })),
)
const hint = computed(() =>
  count < CIRCLES_FROM_PLAYERS
    ? t('spyfall-circles-from', { count: CIRCLES_FROM_PLAYERS })
    : t('spyfall-circles-hint', { count: circleCount(count, { circles: 'fresh' }) }),
)
</script>

<template>
  <ChoiceField v-model="circles" :label="t('spyfall-circles')" :options :hint />
</template>
