<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '../../../src/games/manifest'
import AppButton from '../../../src/ui/AppButton.vue'
import { HIGHEST } from '../rules/game'
import type { Action, View } from '../rules/game'
import TableScreen from './TableScreen.vue'

const { match } = defineProps<{ match: Match<View, Action> }>()

const view = computed(() => match.view.value)
const mayPick = computed(
  () => !view.value.result && view.value.waitingFor.includes(match.seat ?? ''),
)
</script>

<template>
  <div class="stack">
    <TableScreen :match="match" />
    <div v-if="mayPick" class="row" role="group" aria-label="Pick a number">
      <AppButton
        v-for="number in HIGHEST"
        :key="number"
        size="large"
        @click="match.send({ type: 'pick', number })"
      >
        {{ number }}
      </AppButton>
    </div>
    <p v-else-if="view.mine !== null">You picked {{ view.mine }}.</p>
  </div>
</template>
