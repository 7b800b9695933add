<script setup lang="ts">
import { computed } from 'vue'
import GoOnButton from '../../../src/games/kit/ui/GoOnButton.vue'
import ScoreBoard from '../../../src/games/kit/ui/ScoreBoard.vue'
import TimeLeft from '../../../src/games/kit/ui/TimeLeft.vue'
import WaitingFor from '../../../src/games/kit/ui/WaitingFor.vue'
import WhatNext from '../../../src/games/kit/ui/WhatNext.vue'
import type { Match } from '../../../src/games/manifest'
import { t } from '../../../src/language/t'
import type { Action, View } from '../rules/game'

const { match } = defineProps<{ match: Match<View, Action> }>()
const view = computed(() => match.view.value)
const rows = computed(() =>
  Object.entries(view.value.result?.picks ?? {}).map(([seat, pick]) => {
    const won = seat === view.value.result?.winner ? 1 : 0
    return { seat, figures: [pick], won, total: won }
  }),
)
</script>

<template>
  <div v-if="view.result" class="stack">
    <h2 v-if="view.result.winner">
      {{ t('lowball-winner', { name: match.player(view.result.winner).name }) }}
    </h2>
    <h2 v-else>{{ t('lowball-no-winner') }}</h2>
    <ScoreBoard :match :rows :figures="[t('lowball-pick-column')]" />
    <WhatNext :match />
  </div>
  <div v-else class="stack">
    <h2 v-if="view.endsAt"><TimeLeft :match :ends-at="view.endsAt" data-testid="clock" /></h2>
    <WaitingFor :match :seats="view.waitingFor" />
    <GoOnButton :match @click="match.send({ type: 'reveal' })">{{
      t('lowball-reveal')
    }}</GoOnButton>
    <slot />
  </div>
</template>

<style scoped>
.stack {
  width: min(36rem, 100%);
  margin-inline: auto;
  padding: var(--space-4);
  overflow-y: auto;
}
</style>
