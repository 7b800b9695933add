<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../language/t'
import SwitchField from '../../ui/SwitchField.vue'
import type { RoomHandle } from '../../session/handle'
import { ownPlayer } from './roomFacts'

const props = defineProps<{ handle: RoomHandle; hint?: string }>()

const { room, me } = props.handle
const player = computed(() => ownPlayer(room.value, me.value))
</script>

<template>
  <SwitchField
    v-if="player"
    :model-value="player.sittingOut"
    :label="t('room-sit-out')"
    :hint="hint"
    @update:model-value="handle.command({ type: 'sitOut', out: $event })"
  />
</template>
