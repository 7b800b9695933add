<script setup lang="ts">
import { t } from '../../../../language/t'
import { useSecondsUntil } from '../../../kit/ui/time'
import type { JoustMatch } from '../match'

const { match, endsAt } = defineProps<{ match: JoustMatch; endsAt: number }>()

const seconds = useSecondsUntil(match, () => endsAt)
</script>

<template>
  <p class="tabular" data-testid="absence">
    {{ seconds > 0 ? t('joust-away-for', { seconds }) : t('joust-status-away') }}
  </p>
</template>
