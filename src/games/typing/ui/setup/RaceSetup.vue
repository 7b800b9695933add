<script setup lang="ts">
import type { Lobby } from '../../../manifest'
import { variantOf, type Choice } from '../../rules/settings'
import { MODE_WORDING, variantName } from '../wording'
import type { OfferedSettings } from './choice'
import ModePicker from './ModePicker.vue'

defineProps<{ lobby: Lobby<OfferedSettings, Choice> }>()
</script>

<template>
  <ModePicker v-if="lobby.steers" :lobby />
  <div v-else>
    <p class="display name">{{ variantName(variantOf(lobby.setup.value)) }}</p>
    <p class="muted">{{ MODE_WORDING[lobby.setup.value.mode].goal }}</p>
  </div>
</template>

<style scoped>
.name {
  font-size: var(--text-l);
}
</style>
