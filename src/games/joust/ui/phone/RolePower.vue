<script setup lang="ts">
import { computed, watch } from 'vue'
import { playTones } from '../../../../device/sound'
import { vibrate } from '../../../../device/vibration'
import AppButton from '../../../../ui/AppButton.vue'
import { useTicker } from '../../../../ui/useTicker'
import { CLOCK_POLL_MS, secondsUntil } from '../../../kit/ui/time'
import { during } from '../../rules/fighter'
import type { OwnCard, OwnRole } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { ROLE_WORDS } from '../roleWords'
import { EFFECTS } from '../sound/effects'

const POWER_BUZZ = [60, 40, 60, 40, 200]

const { match, me, role, round } = defineProps<{
  match: JoustMatch
  me: OwnCard
  role: OwnRole
  round: number
}>()

const words = computed(() => ROLE_WORDS[role.id])
const secondsLeft = useTicker(
  () => (me.power && during(me.power, match.now()) ? secondsUntil(me.power.until, match.now()) : 0),
  CLOCK_POLL_MS,
)

// One sound for every power, and no speech, so that a neighbour cannot hear which role this is.
watch([() => secondsLeft.value > 0, () => me.fulfilled], ([active]) => {
  if (!active) return
  playTones(EFFECTS.power)
  vibrate(POWER_BUZZ)
})
</script>

<template>
  <div class="role-power">
    <p v-if="secondsLeft > 0" class="active display">
      {{ me.fulfilled ? words.fulfilled : `${words.active} · ${secondsLeft}` }}
    </p>
    <AppButton
      v-else-if="words.tap && me.power === null"
      class="tap"
      variant="primary"
      size="large"
      block
      @click="match.send({ type: 'power', round })"
    >
      {{ words.tap }}
    </AppButton>
    <p v-else>
      {{ words.name }}
      <template v-if="role.quarry">
        · hunt number {{ match.player(role.quarry).number }},
        <bdi>{{ match.player(role.quarry).name }}</bdi>
      </template>
    </p>
  </div>
</template>

<style scoped>
.role-power {
  font-weight: 600;
  text-align: center;
}

.active {
  padding: var(--space-3);
  border-radius: var(--radius-m);
  background: var(--ink);
  color: var(--paper);
  font-size: var(--text-xl);
}

.role-power .tap {
  min-height: 16cqh;
  font-size: var(--text-xl);
}
</style>
