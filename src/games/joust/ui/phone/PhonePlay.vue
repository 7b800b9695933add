<script setup lang="ts">
import { computed } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import { plural } from '../../../../ui/format'
import { playerColour } from '../../../../ui/playerColour'
import { useTicker } from '../../../../ui/useTicker'
import BigCountdown from '../../../kit/ui/BigCountdown.vue'
import { CLOCK_POLL_MS, useCountdown } from '../../../kit/ui/time'
import { MODES } from '../../rules/modes/list'
import type { OwnCard, PlayView } from '../../rules/shapes'
import { FULL_HEALTH } from '../../rules/tuning'
import type { JoustMatch } from '../match'
import TempoBadge from '../TempoBadge.vue'
import { endingWords, isStandoff, momentOf } from '../time'
import { STANDOFF, teamLabel } from '../words'
import PhoneDead from './PhoneDead.vue'
import RoleCard from './RoleCard.vue'
import RolePower from './RolePower.vue'
import SensorProblem from './SensorProblem.vue'
import { LOW_HEALTH, useOwnCues } from './useOwnCues'
import type { Sensor } from './useSensor'

const { match, view, me, sensor } = defineProps<{
  match: JoustMatch
  view: PlayView
  me: OwnCard
  sensor: Sensor
  roleChanged: boolean
}>()

const player = computed(() => match.player(me.seat))
const moment = useTicker(() => momentOf(view, match.now()), CLOCK_POLL_MS)
const count = useCountdown(match, () => view.startsAt)
const standoff = useTicker(() => isStandoff(view, match.now()), CLOCK_POLL_MS)
const flashes = useOwnCues(match, () => me)

const fill = computed(() => ({
  backgroundColor: playerColour(player.value.number),
  transform: `translateY(${FULL_HEALTH - me.health}%)`,
}))
const news = computed(() => {
  if (moment.value === 'ended') return endingWords(view)
  if (me.graceEndsAt !== null) return 'The room cannot feel your phone. Keep Parlour open.'
  return standoff.value && me.health > 0 ? STANDOFF : null
})
</script>

<template>
  <section
    class="phone-play on-paper"
    :class="{ dead: me.health === 0, low: me.health <= LOW_HEALTH, fast: view.fast }"
    @contextmenu.prevent
  >
    <div v-if="me.health > 0" class="fill" :style="fill" />
    <div v-if="flashes > 0" :key="flashes" class="flash" data-testid="damage-flash" />
    <header>
      <TempoBadge class="tempo" :fast="view.fast" />
      <p v-if="me.team !== null">{{ teamLabel(me.team) }}</p>
    </header>

    <PhoneDead v-if="me.health === 0" :match :view :me />
    <div v-else-if="count && moment !== 'ended'" class="middle">
      <BigCountdown class="countdown" heading="Get set" :seconds="count" />
      <RoleCard v-if="MODES[view.mode].dealsRoles" :match :role="me.role" :changed="roleChanged" />
    </div>
    <h2 v-else class="middle number" data-testid="own-number">
      <span class="visually-hidden">Player </span>{{ player.number }}
    </h2>

    <p v-if="news" class="news display">{{ news }}</p>
    <SensorProblem v-if="sensor.problem.value" :problem="sensor.problem.value" in-round />
    <!-- After a reload, an iPhone gives no samples until it has been asked again inside a tap. -->
    <AppButton
      v-if="sensor.motion.state.value !== 'on'"
      variant="primary"
      size="large"
      @click="sensor.motion.request()"
    >
      Switch the motion sensor on
    </AppButton>
    <template v-if="me.health > 0">
      <RolePower
        v-if="MODES[view.mode].dealsRoles && moment === 'playing'"
        :match
        :me
        :round="view.round"
      />
      <footer class="tabular">
        <p data-testid="own-health">Health {{ me.health }}</p>
        <p v-if="MODES[view.mode].respawns" data-testid="own-deaths">
          {{ plural(me.deathCount, 'death') }}
        </p>
      </footer>
    </template>
  </section>
</template>

<style scoped>
/* A hand grips this screen, so no touch may scroll, zoom or select. */
.phone-play {
  position: relative;
  isolation: isolate;
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-4);
  overflow: hidden;
  background: var(--paper);
  color: var(--on-player);
  touch-action: none;
  -webkit-user-select: none;
  user-select: none;
  -webkit-touch-callout: none;
}

.dead {
  background: var(--ink);
  color: var(--paper);
}

.fill,
.flash,
.fast::after {
  position: absolute;
  z-index: -1;
  inset: 0;
}

.fill {
  box-shadow: 0 -4px 0 var(--ink);
  transition: transform var(--motion-short) linear;
}

.flash {
  background: #e0301e;
  opacity: 0;
  animation: flash 380ms ease-out;
}

.fast::after {
  content: '';
  border: 0.5rem dashed currentColor;
}

header,
footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  font-size: var(--text-l);
  font-weight: 700;
}

.tempo {
  font-size: var(--text-xl);
}

.middle {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: var(--space-3) var(--space-6);
}

.middle > * {
  flex: 0 1 20rem;
}

.countdown {
  color: inherit;
  font-size: 30cqmin;
  font-weight: 800;
}

.number {
  font-size: min(70cqw, 48cqh);
  font-weight: 800;
  line-height: 0.9;
}

.low .number {
  animation: heartbeat 850ms infinite;
}

.news {
  padding: var(--space-2) var(--space-3);
  border: 2px solid var(--paper);
  border-radius: var(--radius-m);
  background: var(--ink);
  color: var(--paper);
  font-size: var(--text-l);
  text-align: center;
}

@keyframes flash {
  from {
    opacity: 0.75;
  }
}

@keyframes heartbeat {
  12%,
  36% {
    scale: 1.08;
  }

  24%,
  60% {
    scale: 1;
  }
}
</style>
