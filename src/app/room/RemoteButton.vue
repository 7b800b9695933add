<script setup lang="ts">
import { RadioOff, Radio } from '@lucide/vue'
import { computed } from 'vue'
import type { Player } from '../../engine/player'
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
    :label="holds ? `Take the remote from ${player.name}` : `Give the remote to ${player.name}`"
    @click="handle.command({ type: 'giveRemote', to: holds ? null : player.id })"
  />
</template>
