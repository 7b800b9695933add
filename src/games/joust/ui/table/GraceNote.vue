<script setup lang="ts">
import { useTicker } from '../../../../ui/useTicker'
import { GLANCE_MS, type JoustMatch } from '../match'
import { secondsUntil } from '../time'

const { match, endsAt } = defineProps<{ match: JoustMatch; endsAt: number }>()

const seconds = useTicker(() => secondsUntil(endsAt, match.now()), GLANCE_MS)
</script>

<template>
  <p class="tabular" data-testid="absence">Away{{ seconds > 0 ? ` · ${seconds} s` : '' }}</p>
</template>
