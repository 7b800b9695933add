<script setup lang="ts">
import AppNotice from '../../../../ui/AppNotice.vue'
import { ROLES_MAY_REPEAT_ABOVE_PLAYERS } from '../../rules/limits'
import type { SpyfallLobby } from './form'
import HostSettings from './HostSettings.vue'
import SettingsSummary from './SettingsSummary.vue'

defineProps<{ lobby: SpyfallLobby }>()
</script>

<template>
  <div class="stack">
    <AppNotice v-if="lobby.players.value.length > ROLES_MAY_REPEAT_ABOVE_PLAYERS" tone="info">
      With more than {{ ROLES_MAY_REPEAT_ABOVE_PLAYERS }} players, roles may repeat.
    </AppNotice>
    <HostSettings v-if="lobby.steers" :lobby />
    <SettingsSummary v-else :lobby />
  </div>
</template>
