<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../language/t'
import AppButton from '../../../ui/AppButton.vue'
import { confirm } from '../../../ui/confirm'
import WaitingLine from '../../../ui/WaitingLine.vue'
import GoOnButton from '../../kit/ui/GoOnButton.vue'
import WaitingFor from '../../kit/ui/WaitingFor.vue'
import { MODES } from '../rules/modes/list'
import type { ReadyView } from '../rules/shapes'
import type { JoustMatch } from './match'

const { match, view } = defineProps<{ match: JoustMatch; view: ReadyView }>()

const missing = computed(() =>
  view.entrants.filter(({ status }) => status === 'waiting').map(({ seat }) => seat),
)
const why = computed(() =>
  view.obstacle === 'too-few-ready'
    ? t('joust-need-ready', { count: MODES[view.mode].minPlayers })
    : view.obstacle && t(`joust-refusal-${view.obstacle}`),
)

async function finish(): Promise<void> {
  const { round } = view
  const body = t('joust-finish-body')
  if (await confirm({ title: t('joust-finish-title'), body, action: t('joust-finish-now') })) {
    match.send({ type: 'finish', round })
  }
}
</script>

<template>
  <div class="ready-status">
    <WaitingFor v-if="missing.length > 0" :match :seats="missing" />
    <WaitingLine v-else>{{ why }}</WaitingLine>
    <div v-if="match.steers" class="row">
      <GoOnButton
        v-if="view.obstacle === 'one-team'"
        :match
        size="small"
        @click="match.send({ type: 'dealTeams', round: view.round })"
      >
        {{ t('joust-deal-teams') }}
      </GoOnButton>
      <GoOnButton
        v-else-if="missing.length > 0"
        :match
        size="small"
        :why
        @click="match.send({ type: 'begin', round: view.round })"
      />
      <AppButton
        v-if="view.drawn !== null"
        size="small"
        variant="quiet"
        @click="match.send({ type: 'drawMode', round: view.round, drawn: view.drawn })"
      >
        {{ t('joust-draw-mode') }}
      </AppButton>
      <AppButton v-if="view.scoreboard" size="small" variant="quiet" @click="finish">
        {{ t('joust-finish-early') }}
      </AppButton>
      <AppButton
        v-else-if="missing.length === 0"
        size="small"
        variant="quiet"
        @click="match.controls.end()"
      >
        {{ t('joust-to-lobby') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.ready-status {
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
