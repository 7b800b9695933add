<script setup lang="ts">
import { variantOf } from '../../rules/settings'
import { modeGoal, variantName } from '../wording'
import type { TypingLobby } from './choice'
import ModePicker from './ModePicker.vue'

defineProps<{ lobby: TypingLobby }>()
</script>

<template>
  <ModePicker v-if="lobby.steers" :lobby />
  <div v-else>
    <p class="display name">{{ variantName(variantOf(lobby.setup.value)) }}</p>
    <p class="muted">{{ modeGoal(variantOf(lobby.setup.value).mode) }}</p>
  </div>
</template>

<style scoped>
.name {
  font-size: var(--text-l);
}
</style>
