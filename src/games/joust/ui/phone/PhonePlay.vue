<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { playerColour } from '../../../../ui/playerColour'
import BigCountdown from '../../../kit/ui/BigCountdown.vue'
import { useClock } from '../../../kit/ui/time'
import { MODES } from '../../rules/modes/list'
import type { OwnCard, PlayView } from '../../rules/shapes'
import { FULL_HEALTH } from '../../rules/tuning'
import type { JoustMatch } from '../match'
import { noteOf, useNote } from '../modes/news'
import PartCrest from '../PartCrest.vue'
import { sideOf } from '../sides'
import { endingOf, isStandoff, momentOf, turningPoints } from '../time'
import { useCountIn } from '../useCountIn'
import { teamLabel } from '../words'
import PhoneArms from './PhoneArms.vue'
import PhoneDead from './PhoneDead.vue'
import RoleCard from './RoleCard.vue'
import RolePower from './RolePower.vue'
import SensorProblem from './SensorProblem.vue'
import TempoBand from './TempoBand.vue'
import { LOW_HEALTH, useNoteCues, useOwnCues } from './useOwnCues'
import type { Sensor } from './useSensor'

const { match, view, me, sensor } = defineProps<{
  match: JoustMatch
  view: PlayView
  me: OwnCard
  sensor: Sensor
  roleChanged: boolean
}>()

const player = computed(() => match.player(me.seat))
const mode = computed(() => MODES[view.mode])
const changesAt = (): (number | null)[] => turningPoints(view)
const moment = useClock(match, (now) => momentOf(view, now), changesAt)
const count = useCountIn(match)
const standoff = useClock(match, (now) => isStandoff(view, now), changesAt)
const flashes = useOwnCues(match, () => me)
const note = useNote(() => noteOf(match, view, me))
const noteWords = computed(() => note.value?.words())
useNoteCues(note, () => Boolean(count.value))

const dead = computed(() => me.health === 0)
const resting = computed(() => !dead.value && me.turn?.until === 0)
const fill = computed(() => ({
  backgroundColor: note.value?.colour ?? sideOf(me)?.colour ?? playerColour(player.value.number),
  transform: `translateY(${FULL_HEALTH - me.health}%)`,
}))
const news = computed(() => {
  if (moment.value === 'ended') return endingOf(view)
  if (me.graceEndsAt !== null) return 'joust-unfelt'
  return standoff.value && !dead.value ? 'joust-standoff' : null
})
</script>

<template>
  <section
    class="phone-play on-felt"
    :class="{ dead, resting, low: me.health <= LOW_HEALTH, fast: view.fast && !dead && !resting }"
    @contextmenu.prevent
  >
    <TempoBand :fast="view.fast" />
    <div class="field">
      <div v-if="!dead && !resting" class="fill" :style="fill" data-testid="fill" />
      <div v-if="flashes > 0" :key="flashes" class="flash" data-testid="damage-flash" />
      <PhoneDead v-if="dead" :match :view :me />
      <div v-else-if="resting" class="middle">
        <Hourglass class="hourglass" aria-hidden="true" />
        <h2 class="rest">{{ t('joust-wait-turn') }}</h2>
      </div>
      <div v-else-if="count && moment !== 'ended'" class="middle counting on-paper">
        <PartCrest class="crest" :part="me.part" />
        <BigCountdown class="countdown" :heading="t('joust-get-set')" :seconds="count" />
        <RoleCard
          v-if="mode.dealsRoles || me.side"
          class="card"
          :match
          :role="me.role"
          :side="me.side"
          :changed="roleChanged || view.dealtAgain"
        />
      </div>
      <div v-else class="stand"><PhoneArms class="arms" :card="me" :number="player.number" /></div>
    </div>

    <footer class="tabular">
      <p v-if="news" class="news display">{{ t(news) }}</p>
      <p v-else-if="note" class="note display" data-testid="mode-note">{{ noteWords }}</p>
      <SensorProblem v-if="sensor.problem.value" :problem="sensor.problem.value" in-round />
      <!-- After a reload, an iPhone gives no samples until it has been asked again inside a tap. -->
      <AppButton
        v-if="sensor.motion.state.value !== 'on'"
        variant="primary"
        size="large"
        @click="sensor.motion.request()"
      >
        {{ t('joust-sensor-on') }}
      </AppButton>
      <template v-if="!dead && !resting">
        <RolePower v-if="mode.dealsRoles && moment === 'playing'" :match :me :round="view.round" />
        <div class="figures">
          <p data-testid="own-health">{{ t('joust-health', { health: me.health }) }}</p>
          <p v-if="me.team !== null">{{ teamLabel(me.team) }}</p>
          <p v-if="mode.countsDeaths" data-testid="own-deaths">
            {{ t('joust-death-count', { count: me.deathCount }) }}
          </p>
        </div>
      </template>
    </footer>
  </section>
</template>

<style scoped>
/* A hand grips this screen, so no touch may scroll, zoom or select. */
.phone-play {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  background: var(--ink);
  color: var(--paper);
  touch-action: none;
  -webkit-user-select: none;
  user-select: none;
  -webkit-touch-callout: none;
}

/* The colour drains from the top, so a hurt phone is a dark one. */
.field {
  position: relative;
  isolation: isolate;
  display: flex;
  flex: 1 0 auto;
  min-height: 7rem;
  overflow: hidden;
  background: var(--drained);
}

.dead .field,
.resting .field {
  background: none;
}

.fill,
.flash,
.stand,
.fast .field::after {
  position: absolute;
  inset: 0;
}

.fill {
  z-index: -1;
  box-shadow: 0 -6px 0 var(--paper);
  transition: transform var(--motion-short) linear;
}

.flash {
  z-index: 2;
  background: var(--blood);
  opacity: 0;
  animation: flash 380ms ease-out;
  pointer-events: none;
}

.fast .field::after {
  content: '';
  border: solid var(--accent);
  border-width: 0 3.5cqmin 3.5cqmin;
  box-shadow: inset 0 0 0 3px var(--ink);
  pointer-events: none;
}

.stand {
  display: grid;
  place-content: center;
  margin: 4cqmin;
  container-type: size;
}

.low .arms {
  animation: heartbeat 850ms infinite;
}

.middle {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: var(--space-3) var(--space-6);
  padding: var(--space-4);
  text-align: center;
}

.counting {
  color: var(--on-player);
}

.countdown,
.card,
.rest {
  flex: 0 1 20rem;
}

.countdown {
  color: inherit;
  font-size: 30cqmin;
  font-weight: 800;
}

.crest,
.hourglass {
  width: 36cqmin;
  height: auto;
}

.rest {
  font-size: 12cqmin;
}

footer {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
}

.figures {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 var(--space-3);
  font-size: var(--text-l);
  font-weight: 700;
}

.note,
.news {
  font-size: var(--text-xl);
  line-height: 1.15;
  overflow-wrap: anywhere;
  text-align: center;
}

.news {
  color: var(--warning);
  font-size: var(--text-l);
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
