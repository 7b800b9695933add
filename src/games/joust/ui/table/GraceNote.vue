<script setup lang="ts">
import { useSecondsUntil } from '../../../kit/ui/time'
import type { JoustMatch } from '../match'

const { match, endsAt } = defineProps<{ match: JoustMatch; endsAt: number }>()

const seconds = useSecondsUntil(match, () => endsAt)
</script>

<template>
  <p class="tabular" data-testid="absence">Away{{ seconds > 0 ? ` · ${seconds} s` : '' }}</p>
</template>
