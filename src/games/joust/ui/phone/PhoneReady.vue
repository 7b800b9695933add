<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, watch } from 'vue'
import { playTones } from '../../../../device/sound'
import { vibrate } from '../../../../device/vibration'
import { mayDoze } from '../../../../device/wakeLock'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import ReadyButton from '../../../kit/ui/ReadyButton.vue'
import { MODES } from '../../rules/modes/list'
import { limitFactor } from '../../rules/reading'
import type { ReadyView } from '../../rules/shapes'
import BaseOffer from '../bases/BaseOffer.vue'
import type { JoustMatch } from '../match'
import ModeBrief from '../ModeBrief.vue'
import SafetyNotes from '../SafetyNotes.vue'
import JoustScores from '../score/JoustScores.vue'
import { EFFECTS } from '../sound/effects'
import ReadyStatus from '../ReadyStatus.vue'
import TeamChip from '../TeamChip.vue'
import LiveMeter from './LiveMeter.vue'
import RoleCard from './RoleCard.vue'
import SensorProblem from './SensorProblem.vue'
import type { Sensor } from './useSensor'

const READY_BUZZ_MS = 120

const { match, view, sensor } = defineProps<{
  match: JoustMatch
  view: ReadyView
  sensor: Sensor
  roleChanged: boolean
}>()

const me = computed(() => view.entrants.find(({ seat }) => seat === match.seat))
const player = computed(() => (match.seat === null ? undefined : match.player(match.seat)))
const isReady = computed(() => me.value?.status === 'ready')
const hasCard = computed(
  () =>
    (MODES[view.mode].dealsRoles || view.side) && (isReady.value || me.value?.status === 'waiting'),
)
const ownLimit = computed(() => {
  const own = { role: view.role?.id ?? null, covert: view.side?.covert ?? false }
  return limitFactor(view.mode, own, player.value)
})
/** Where a base is not needed now, only a phone that does not play is asked to be one. */
const mayBeBase = computed(() => MODES[view.mode].atBase || me.value?.status === 'watching')
const canShake = computed(
  () => view.round > 1 && me.value?.status === 'waiting' && sensor.motion.state.value === 'on',
)
const why = computed(() => {
  if (player.value?.sittingOut) return t('joust-sitting-out')
  return sensor.motion.state.value === 'asking' ? t('joust-sensor-asking') : null
})

watch(isReady, (ready) => {
  if (!ready) return
  playTones(EFFECTS.ready)
  vibrate(READY_BUZZ_MS)
})
</script>

<template>
  <section class="phone-ready">
    <div class="sheet">
      <header>
        <ModeBrief :view />
        <p v-if="me && me.team !== null" class="team">
          <AppSentence message="joust-your-team">
            <template #team><TeamChip :team="me.team" /></template>
          </AppSentence>
        </p>
      </header>
      <SafetyNotes v-if="!view.scoreboard" class="safety" />
      <RoleCard v-if="hasCard" :match :role="view.role" :side="view.side" :changed="roleChanged" />
      <SensorProblem v-if="sensor.problem.value" :problem="sensor.problem.value" />
      <LiveMeter v-else :sensor :limit-factor="ownLimit" />
      <p v-if="player?.easier" class="muted">{{ t('joust-easier') }}</p>
      <JoustScores v-if="view.scoreboard" :match :board="view.scoreboard" />
      <BaseOffer v-if="mayBeBase" :match :view />
      <ReadyStatus :match :view />
    </div>
    <footer>
      <p v-if="mayDoze" class="muted">{{ t('joust-auto-lock') }}</p>
      <p v-if="isReady" class="set display">
        <Check aria-hidden="true" /> {{ t('joust-you-ready') }}
      </p>
      <ReadyButton v-else size="large" block :why @click="sensor.getReady()" />
      <p v-if="canShake" class="muted">{{ t('joust-or-shake') }}</p>
    </footer>
  </section>
</template>

<style scoped>
.phone-ready {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  width: min(100%, 30rem);
  margin-inline: auto;
}

.sheet {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  gap: clamp(var(--space-3), 3.4cqh, var(--space-6));
  padding: var(--space-3) var(--space-4) 0;
}

header {
  display: grid;
  justify-items: center;
  gap: var(--space-1);
  text-align: center;
  text-wrap: balance;
}

.team {
  font-weight: 700;
}

.safety {
  font-size: var(--text-s);
}

footer {
  position: sticky;
  z-index: 1;
  bottom: 0;
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  background: var(--bg);
  text-align: center;
}

footer .muted {
  font-size: var(--text-s);
}

.set {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-height: 3.5rem;
  border: 2px solid var(--good);
  border-radius: var(--radius-m);
  color: var(--good);
  font-size: var(--text-l);
}

@container stage (max-height: 36rem) {
  .sheet {
    gap: var(--space-3);
    font-size: var(--text-s);
  }

  .safety {
    font-size: var(--text-xs);
  }
}
</style>
