<script setup lang="ts">
import { computed } from 'vue'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import { plural } from '../../../../ui/format'
import NumberField from '../../../../ui/NumberField.vue'
import MoreChoices from '../../../kit/ui/MoreChoices.vue'
import { useSettingsForm } from '../../../kit/ui/setup'
import type { Lobby } from '../../../manifest'
import { MODE_IDS } from '../../rules/ids'
import { MODES } from '../../rules/modes/list'
import type { Settings } from '../../rules/settings'
import { ROUND_COUNT, ROUND_SECONDS, SENSITIVITIES, TEAM_COUNTS } from '../../rules/tuning'
import { MODE_WORDS, SENSITIVITY_NAMES } from '../words'
import { preferences } from './preferences'
import RoleDeck from './RoleDeck.vue'
import TeamLineup from './TeamLineup.vue'

const MODE_OPTIONS = MODE_IDS.map((value) => {
  return { value, label: MODE_WORDS[value].name, hint: MODE_WORDS[value].goal }
})
const SENSITIVITY_OPTIONS = SENSITIVITIES.map((value) => {
  return { value, label: SENSITIVITY_NAMES[value] }
})
const TEAM_OPTIONS = TEAM_COUNTS.map((value) => ({ value, label: value ? `${value}` : 'Off' }))

const { lobby } = defineProps<{ lobby: Lobby<Settings, Settings> }>()

const { settings, change } = useSettingsForm(() => lobby, preferences)
const mode = computed(() => MODES[settings.value.gameMode])
const summary = computed(() => {
  const { roundCount, roundDuration, sensitivity } = settings.value
  const length = mode.value.timed ? ` of ${roundDuration} seconds` : ''
  return `${plural(roundCount, 'round')}${length} · ${SENSITIVITY_NAMES[sensitivity]} sensitivity`
})
</script>

<template>
  <div class="stack">
    <template v-if="lobby.steers">
      <ChoiceField
        label="Mode"
        :options="MODE_OPTIONS"
        :model-value="settings.gameMode"
        @update:model-value="change({ gameMode: $event })"
      />
      <NumberField
        label="Rounds"
        :min="ROUND_COUNT.min"
        :max="ROUND_COUNT.max"
        :model-value="settings.roundCount"
        @update:model-value="change({ roundCount: $event })"
      />
      <ChoiceField
        label="Teams"
        :options="TEAM_OPTIONS"
        :model-value="settings.teams"
        @update:model-value="change({ teams: $event, lineup: {} })"
      />
    </template>
    <div v-else>
      <p>
        <strong>{{ MODE_WORDS[settings.gameMode].name }}.</strong>
        {{ MODE_WORDS[settings.gameMode].goal }}
      </p>
      <p class="muted">{{ summary }}</p>
    </div>
    <TeamLineup
      v-if="settings.teams > 0"
      :players="lobby.players.value"
      :count="settings.teams"
      :placed="settings.lineup"
      :editable="lobby.steers"
      @change="change({ lineup: $event })"
    />
    <MoreChoices v-if="lobby.steers" :changed="[summary]">
      <ChoiceField
        label="Sensitivity"
        hint="How quickly moving too fast costs health. In one-shot, any slip kills."
        :options="SENSITIVITY_OPTIONS"
        :model-value="settings.sensitivity"
        @update:model-value="change({ sensitivity: $event })"
      />
      <RoleDeck
        v-if="mode.dealsRoles"
        :model-value="settings.roles"
        :one-shot="settings.sensitivity === 'one-shot'"
        @update:model-value="change({ roles: $event })"
      />
      <NumberField
        v-if="mode.timed"
        label="Round duration"
        unit="s"
        :min="ROUND_SECONDS.min"
        :max="ROUND_SECONDS.max"
        :step="5"
        :model-value="settings.roundDuration"
        @update:model-value="change({ roundDuration: $event })"
      />
    </MoreChoices>
  </div>
</template>
