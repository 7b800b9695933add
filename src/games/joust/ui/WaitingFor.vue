<script setup lang="ts">
import { computed } from 'vue'
import AppButton from '../../../ui/AppButton.vue'
import { confirm } from '../../../ui/confirm'
import { listNames } from '../../../ui/format'
import WaitingLine from '../../../ui/WaitingLine.vue'
import type { ReadyView } from '../rules/viewTypes'
import type { JoustMatch } from './match'
import { REFUSALS } from './words'

const MOST_NAMES = 3

const { match, view } = defineProps<{ match: JoustMatch; view: ReadyView }>()

const missing = computed(() => view.entrants.filter(({ status }) => status === 'waiting'))
const others = computed(() => missing.value.filter(({ seat }) => seat !== match.seat))
const why = computed(() => view.obstacle && REFUSALS[view.obstacle])
const words = computed(() => {
  const names = others.value.map(({ seat }) => match.player(seat).name)
  if (names.length > 0) return `Waiting for ${listNames(names, MOST_NAMES)}`
  return missing.value.length > 0 ? 'Waiting for you' : why.value
})

async function finish(): Promise<void> {
  const { round } = view
  const body = 'The points so far decide it.'
  if (await confirm({ title: 'Finish the match now?', body, action: 'Finish now' })) {
    match.send({ type: 'finish', round })
  }
}
</script>

<template>
  <div class="waiting-for">
    <WaitingLine>{{ words }}</WaitingLine>
    <div v-if="match.isHost" class="row">
      <AppButton
        v-if="missing.length > 0"
        size="small"
        :why="why"
        @click="match.send({ type: 'begin', round: view.round })"
      >
        Go on without them
      </AppButton>
      <AppButton v-if="view.scoreboard" size="small" variant="quiet" @click="finish">
        Finish early
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.waiting-for {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-2) var(--space-5);
}

.row {
  justify-content: center;
}
</style>
