<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../language/t'
import AppButton from '../../../ui/AppButton.vue'
import { confirm } from '../../../ui/confirm'
import IconButton from '../../../ui/IconButton.vue'
import GoOnButton from '../../kit/ui/GoOnButton.vue'
import { EXTRA_SECONDS } from '../rules/limits'
import CirclesSheet from './circles/CirclesSheet.vue'
import { circlesOf, type Play } from './play'
import WayOn from './WayOn.vue'
import { extraTime } from './words'

/** `besideCircles`: the screen shows every circle, each with its own controls. */
const { play } = defineProps<{ play: Play; besideCircles?: boolean }>()
const { view } = play
const phases = computed(() => circlesOf(view).map(({ phase }) => phase.is))
const isRunning = computed(() => phases.value.some((is) => is === 'questions' || is === 'vote'))
/** Phones with no link cannot say that they are ready. */
const startsByHand = computed(() => view.deck?.waiting.length === 0)

// The action names the round in which the question was put, however long the answer takes.
async function endRound(): Promise<void> {
  const round = view.round.number
  const question = {
    title: t('spyfall-end-title'),
    body: t('spyfall-end-body'),
    action: t('spyfall-end'),
    danger: true,
  }
  if (await confirm(question)) play.send({ type: 'endRound', round })
}
</script>

<template>
  <div
    v-if="play.match.steers"
    class="steering-bar"
    role="group"
    :aria-label="t('spyfall-controls')"
  >
    <template v-if="phases.includes('reveal')">
      <AppButton
        v-if="startsByHand"
        class="start"
        variant="primary"
        @click="play.send({ type: 'begin' })"
      >
        {{ t('spyfall-start') }}
      </AppButton>
      <GoOnButton v-else :match="play.match" size="small" @click="play.send({ type: 'begin' })">
        {{ t('spyfall-begin') }}
      </GoOnButton>
    </template>
    <WayOn v-else-if="view.circles.length === 0" :play />
    <CirclesSheet v-else-if="!besideCircles" :play />
    <template v-if="view.options.addTime && isRunning">
      <AppButton
        v-for="seconds in EXTRA_SECONDS"
        :key="seconds"
        size="small"
        @click="play.send({ type: 'addTime', seconds })"
      >
        {{ t('spyfall-add-time', extraTime(seconds)) }}
      </AppButton>
    </template>
    <IconButton :icon="Flag" :label="t('spyfall-end-this-round')" @click="endRound" />
  </div>
</template>

<style scoped>
.steering-bar {
  display: flex;
  flex: none;
  max-width: 100%;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
}
@container stage (width < 480px) {
  .steering-bar {
    width: 100%;
    gap: clamp(2px, 5cqw - 14px, var(--space-1));
  }
  .steering-bar :deep(.app-button) {
    flex-grow: 1;
  }
  .steering-bar :deep(button) {
    padding-inline: clamp(2px, 5cqw - 14px, 0.6em);
    font-size: clamp(0.75rem, 3.7cqw * var(--grow), var(--text-xs));
  }
}
.steering-bar .start {
  min-width: 9rem;
  font-size: var(--text-l);
}
</style>
