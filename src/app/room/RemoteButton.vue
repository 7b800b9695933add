<script setup lang="ts">
import { RadioOff, Radio } from '@lucide/vue'
import { computed } from 'vue'
import type { Player } from '../../engine/player'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import IconButton from '../../ui/IconButton.vue'

const { handle, player } = defineProps<{ handle: RoomHandle; player: Player }>()
const { room, me } = handle
const holds = computed(() => room.value.remote === player.id)
</script>

<template>
  <IconButton
    v-if="me.hosts && player.kind === 'device' && player.id !== me.seat"
    :icon="holds ? RadioOff : Radio"
    :label="t(holds ? 'people-take-remote' : 'people-give-remote', { name: player.name })"
    @click="handle.command({ type: 'giveRemote', to: holds ? null : player.id })"
  />
</template>
