<script setup lang="ts">
import { computed, watch } from 'vue'
import { vibrate } from '../../../../device/vibration'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { useClock } from '../../../kit/ui/time'
import { during } from '../../rules/fighter'
import { roleOf } from '../../rules/roles/list'
import type { OwnCard } from '../../rules/shapes'
import type { JoustMatch } from '../match'

const BUZZ = { on: [60, 40, 60, 40, 200], fulfilled: [300] }

const { match, me, round } = defineProps<{ match: JoustMatch; me: OwnCard; round: number }>()

/** A mark that changes in play cannot be remembered from the card. */
const target = computed(() =>
  me.role?.mark && roleOf(me.role.id).markDied ? match.player(me.role.mark).number : null,
)
const active = useClock(
  match,
  (now) => during(me.power, now),
  () => [me.power?.from, me.power?.until],
)
watch([active, () => me.fulfilled], ([on, done]) => on && vibrate(done ? BUZZ.fulfilled : BUZZ.on))
</script>

<template>
  <!-- The phone is held out, so it looks and sounds the same for every role, but for a speck. -->
  <div class="role-power">
    <AppButton size="large" block @click="match.send({ type: 'power', round })">{{
      t('joust-power')
    }}</AppButton>
    <span v-if="active && !me.fulfilled" class="dot" role="img" :aria-label="t('joust-power-on')" />
    <span v-if="target" class="target"
      ><span class="visually-hidden">{{ `${t('joust-target-label')} ` }}</span
      >{{ target }}</span
    >
  </div>
</template>

<style scoped>
.role-power {
  position: relative;
}
.target {
  position: absolute;
  top: calc(50% - 5px);
  inset-inline-end: var(--space-4);
  color: var(--text);
  font-size: 9px;
  line-height: 10px;
}
.dot {
  position: absolute;
  top: calc(50% - 3px);
  inset-inline-end: var(--space-4);
  width: 6px;
  height: 6px;
  border-radius: 50%;
  background: var(--text);
}
</style>
