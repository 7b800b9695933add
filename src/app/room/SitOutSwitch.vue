<script setup lang="ts">
import { computed } from 'vue'
import SwitchField from '../../ui/SwitchField.vue'
import type { JoinedHandle } from './joined'
import { ownPlayer } from './roomFacts'

const props = defineProps<{ handle: JoinedHandle; hint?: string }>()

const { room, me, state } = props.handle
const player = computed(() => ownPlayer(room.value, me.value))
const cutOff = computed(() => state.value.is !== 'live')
</script>

<template>
  <SwitchField
    v-if="player"
    :model-value="player.sittingOut"
    label="Sit out"
    :hint="cutOff ? 'This has to wait until the host is back in reach.' : hint"
    :disabled="cutOff"
    @update:model-value="handle.command({ type: 'sitOut', out: $event })"
  />
</template>
