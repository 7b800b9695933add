<script setup lang="ts">
import { useSettingsForm } from '../../../src/games/kit/ui/setup'
import type { Lobby } from '../../../src/games/manifest'
import { t } from '../../../src/language/t'
import SwitchField from '../../../src/ui/SwitchField.vue'
import type { Settings } from '../rules/game'
import { setup } from './setup'

const { lobby } = defineProps<{ lobby: Lobby<Settings, Settings> }>()
const { settings, change } = useSettingsForm(() => lobby, setup)
</script>

<template>
  <SwitchField
    v-if="lobby.steers"
    :label="t('lowball-timed')"
    :model-value="settings.timed"
    @update:model-value="change({ timed: $event })"
  />
  <p v-else>{{ t(settings.timed ? 'lowball-is-timed' : 'lowball-is-untimed') }}</p>
</template>
