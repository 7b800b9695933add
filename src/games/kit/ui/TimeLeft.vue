<script setup lang="ts">
import { formatClock } from '../../../ui/format'
import type { Match } from '../../manifest'
import { useSecondsUntil } from './time'

const { match, endsAt } = defineProps<{ match: Match; endsAt: number }>()

const seconds = useSecondsUntil(match, () => endsAt)
</script>

<template>
  <span class="tabular" dir="ltr">{{ formatClock(seconds * 1000) }}</span>
</template>
