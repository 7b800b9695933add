<script setup lang="ts">
import type { Lobby } from '../../../src/games/manifest'
import SwitchField from '../../../src/ui/SwitchField.vue'
import type { Settings } from '../rules/game'

defineProps<{ lobby: Lobby<Settings, Settings> }>()
</script>

<template>
  <SwitchField
    v-if="lobby.isHost"
    label="Against the clock"
    :model-value="lobby.setup.value.timed"
    @update:model-value="lobby.configure({ timed: $event })"
  />
  <p v-else>{{ lobby.setup.value.timed ? 'Against the clock.' : 'Take your time.' }}</p>
</template>
