<script setup lang="ts">
import { QrCode } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import { circleCount } from '../../rules/groups'
import {
  IN_THE_DARK_FROM_LOCATIONS,
  PLAYERS,
  ROLES_MAY_REPEAT_ABOVE_PLAYERS,
} from '../../rules/limits'
import { refusalOf } from '../words'
import type { SpyfallLobby } from './form'
import HostSettings from './HostSettings.vue'
import SettingsSummary from './SettingsSummary.vue'

const { lobby } = defineProps<{ lobby: SpyfallLobby }>()

const count = computed(() => lobby.players.value.length)
const mayRepeat = computed(
  () =>
    count.value / circleCount(count.value, lobby.setup.value.options) >
    ROLES_MAY_REPEAT_ABOVE_PLAYERS,
)
const isTooDark = computed(() => {
  const { options, locations } = lobby.setup.value
  return options.inTheDark && locations < IN_THE_DARK_FROM_LOCATIONS
})
</script>

<template>
  <div class="stack">
    <AppButton
      v-if="
        lobby.steers && lobby.startWith && lobby.players.value.some(({ kind }) => kind === 'local')
      "
      block
      :icon="QrCode"
      :hint="t('spyfall-send-cards-hint')"
      :why="count < PLAYERS.min ? t('spyfall-add-more', { count: PLAYERS.min - count }) : null"
      @click="lobby.startWith?.({ type: 'sendCards' })"
    >
      {{ t('spyfall-send-cards') }}
    </AppButton>
    <AppNotice v-if="mayRepeat" tone="info">
      {{ t('spyfall-roles-repeat', { count: ROLES_MAY_REPEAT_ABOVE_PLAYERS }) }}
    </AppNotice>
    <AppNotice v-if="isTooDark" tone="warning">{{ refusalOf('too-few-locations') }}</AppNotice>
    <HostSettings v-if="lobby.steers" :lobby />
    <SettingsSummary v-else :lobby />
  </div>
</template>
