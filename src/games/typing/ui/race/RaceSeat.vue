<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from '../../../../language/t'
import { ordinal } from '../../../../ui/format'
import IconButton from '../../../../ui/IconButton.vue'
import ReadyButton from '../../../kit/ui/ReadyButton.vue'
import WaitingFor from '../../../kit/ui/WaitingFor.vue'
import type { TypingMatch } from '../match'
import RunResult from '../result/RunResult.vue'
import { useEnded } from '../result/useEnded'
import TypingStage from '../stage/TypingStage.vue'
import { modeGoal, variantName } from '../wording'
import { finishNow } from './finishNow'
import { awaitedRacers, raceLine } from './lanes'
import LastCall from './LastCall.vue'
import RaceControls from './RaceControls.vue'
import RaceLanes from './RaceLanes.vue'
import RivalStrip from './RivalStrip.vue'
import { useRaceEvents } from './useRaceEvents'

const { match } = defineProps<{ match: TypingMatch }>()

/** More lanes than this would push the player's own figures out of sight, so they follow them. */
const MAX_LANES_FIRST = 5

const { variant, lanes } = match.view.value
const racers = Object.keys(lanes).length
const stage = useTemplateRef('stage')
const readyPrompt = useTemplateRef('readyPrompt')
const ended = useEnded(() => match)
const phase = computed(() => match.view.value.phase)
const ready = computed(() => match.view.value.lanes[match.seat ?? '']?.ready)
const place = computed(() => match.view.value.lanes[match.seat ?? '']?.place)
const ranked = computed(
  () => Object.values(match.view.value.lanes).filter((lane) => lane.place !== null).length,
)

function sayReady(): void {
  stage.value?.focus()
  match.send({ type: 'ready' })
}

useRaceEvents(match)
onMounted(() => readyPrompt.value?.querySelector('button')?.focus())
</script>

<template>
  <RunResult v-if="ended" v-bind="ended">
    <template v-if="racers > 1">
      <p class="row line">
        <strong v-if="place" data-testid="place">{{
          t(phase === 'over' ? 'typing-place' : 'typing-place-so-far', {
            place: ordinal(place),
            count: ranked,
          })
        }}</strong>
        <span class="muted">{{ raceLine(match) }}</span>
        <LastCall :match />
      </p>
      <RaceLanes :class="{ last: racers > MAX_LANES_FIRST }" :match
    /></template>
    <template #actions><RaceControls :match /></template>
  </RunResult>
  <TypingStage v-else ref="stage" :match>
    <template #tools>
      <IconButton
        v-if="match.steers && phase === 'racing'"
        :icon="Flag"
        :label="t('typing-finish')"
        @click="finishNow(match)"
      />
    </template>
    <template #rivals><RivalStrip v-if="racers > 1 && phase !== 'ready'" :match /></template>
    <template #cover>
      <template v-if="phase === 'ready'">
        <h2>{{ variantName(variant) }}</h2>
        <WaitingFor
          v-if="ready"
          :match
          :seats="awaitedRacers(match.view.value)"
          message="typing-waiting-ready"
        />
        <div v-else ref="readyPrompt" class="stack">
          <p class="muted">{{ modeGoal(variant.mode) }}</p>
          <ReadyButton size="large" @click="sayReady" />
        </div>
        <RaceControls v-if="ready" :match />
      </template>
    </template>
  </TypingStage>
</template>

<style scoped>
h2 {
  font-size: clamp(1.1rem, 5cqh * var(--grow), 2rem);
  text-wrap: balance;
}
.last {
  order: 1;
}
.line {
  flex-wrap: wrap;
  justify-content: center;
  row-gap: 0;
  text-align: center;
}
</style>
