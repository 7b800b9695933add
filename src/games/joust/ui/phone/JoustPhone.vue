<script setup lang="ts">
import { computed } from 'vue'
import { useMotion, type MotionSource } from '../../../../device/motion'
import { useBase } from '../bases/useBase'
import type { JoustMatch } from '../match'
import MatchResult from '../score/MatchResult.vue'
import { useRoomSound } from '../sound/useRoomSound'
import PhonePlay from './PhonePlay.vue'
import PhoneReady from './PhoneReady.vue'
import PhoneWatching from './PhoneWatching.vue'
import { useRoleChanged } from './useRoleChanged'
import { useSensor } from './useSensor'

const props = defineProps<{
  match: JoustMatch
  /** Stands in for the device's sensor. */
  motion?: MotionSource
}>()

const view = computed(() => props.match.view.value)
const sensor = useSensor(props.match, props.motion ?? useMotion())
const roleChanged = useRoleChanged(props.match)
useRoomSound(props.match)
useBase(props.match)
</script>

<template>
  <PhoneReady v-if="view.phase === 'ready'" :match :view :sensor :role-changed />
  <MatchResult v-else-if="view.phase === 'over'" :match :view />
  <PhonePlay
    v-else-if="view.me"
    :key="view.round"
    :match
    :view
    :me="view.me"
    :sensor
    :role-changed
  />
  <PhoneWatching v-else :match :view :problem="sensor.problem.value" />
</template>
