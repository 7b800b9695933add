<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '../../../src/games/manifest'
import { t } from '../../../src/language/t'
import AppButton from '../../../src/ui/AppButton.vue'
import { HIGHEST, type Action, type View } from '../rules/game'
import TableScreen from './TableScreen.vue'

const { match } = defineProps<{ match: Match<View, Action> }>()
const view = computed(() => match.view.value)
const isAwaited = computed(() => view.value.waitingFor.includes(match.seat ?? ''))
const pick = (number: number): void => match.send({ type: 'pick', number })
</script>

<template>
  <TableScreen :match>
    <div v-if="isAwaited" class="row" role="group" :aria-label="t('lowball-pick')">
      <AppButton v-for="n in HIGHEST" :key="n" size="large" @click="pick(n)">{{ n }}</AppButton>
    </div>
    <p v-else-if="view.mine !== null">{{ t('lowball-picked', { number: view.mine }) }}</p>
  </TableScreen>
</template>
