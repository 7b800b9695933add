<script setup lang="ts">
import { computed } from 'vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import { listNames, plural } from '../../../../ui/format'
import NumberField from '../../../../ui/NumberField.vue'
import MoreChoices from '../../../kit/ui/MoreChoices.vue'
import { useSettingsForm } from '../../../kit/ui/setup'
import type { Lobby } from '../../../manifest'
import { problemOf } from '../../rules/drawing'
import { MODE_IDS, ROUND_MODE_IDS } from '../../rules/ids'
import { PLAYERS } from '../../rules/info'
import { chosenTeams, MODES, modesIn, OFFERS, teamsLast } from '../../rules/modes/list'
import type { Settings } from '../../rules/settings'
import { ROUND_COUNT, ROUND_SECONDS, SENSITIVITIES } from '../../rules/tuning'
import { MODE_WORDS } from '../modes/list'
import { REFUSALS, SENSITIVITY_NAMES } from '../words'
import { preferences } from './preferences'
import RoleDeck from './RoleDeck.vue'
import TeamLineup from './TeamLineup.vue'
import TickList from './TickList.vue'

const MODE_OPTIONS = MODE_IDS.map((value) => {
  const { name, line } = MODE_WORDS[value]
  const base = 'atBase' in OFFERS[value] ? ', and a spare screen' : ''
  return { value, label: name, hint: `${line} From ${OFFERS[value].minPlayers} players${base}.` }
})
const SENSITIVITY_OPTIONS = SENSITIVITIES.map((value) => {
  return { value, label: SENSITIVITY_NAMES[value] }
})

const { lobby } = defineProps<{ lobby: Lobby<Settings, Settings> }>()

const { settings, change } = useSettingsForm(() => lobby, preferences)
const offer = computed(() => OFFERS[settings.value.gameMode])
const modes = computed(() => modesIn(settings.value))
const usesDuration = computed(() => modes.value.some((id) => MODES[id].usesDuration))
const dealsRoles = computed(() => modes.value.some((id) => MODES[id].dealsRoles))
const teams = computed(() => chosenTeams(offer.value, settings.value))
const teamOptions = computed(() =>
  offer.value.teamChoices?.map((value) => ({ value, label: value ? `${value}` : 'Off' })),
)
const players = computed(() => lobby.players.value.length)
const warning = computed(() => {
  const problem = players.value >= PLAYERS.min && problemOf(settings.value, players.value)
  if (problem !== 'too-few-for-mode') return problem && REFUSALS[problem]
  const fewest = Math.min(...modes.value.map((id) => MODES[id].minPlayers))
  return `${MODE_WORDS[settings.value.gameMode].name} needs ${fewest} players, and there are ${players.value}.`
})
const notDrawn = computed(() => {
  const large = modes.value.filter((id) => MODES[id].minPlayers > players.value)
  const names = listNames(large.map((id) => MODE_WORDS[id].name))
  return large.length > 0 && players.value >= PLAYERS.min ? [`With more players: ${names}.`] : []
})
const summary = computed(() => {
  const { roundCount, roundDuration, sensitivity } = settings.value
  const length = usesDuration.value && !offer.value.pool ? ` of ${roundDuration} seconds` : ''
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
      <TickList
        v-if="offer.pool"
        label="Modes to draw from"
        last-hint="There must be a mode to draw."
        :ids="ROUND_MODE_IDS"
        :words="MODE_WORDS"
        :hints="notDrawn"
        :model-value="settings.modesLeftOut"
        @update:model-value="change({ modesLeftOut: $event })"
      />
      <NumberField
        label="Rounds"
        :min="ROUND_COUNT.min"
        :max="ROUND_COUNT.max"
        :model-value="settings.roundCount"
        @update:model-value="change({ roundCount: $event })"
      />
      <ChoiceField
        v-if="teamOptions"
        label="Teams"
        :options="teamOptions"
        :model-value="teams"
        @update:model-value="change({ teams: $event, lineup: {} })"
      />
    </template>
    <div v-else>
      <p>
        <strong>{{ MODE_WORDS[settings.gameMode].name }}.</strong>
        {{ MODE_WORDS[settings.gameMode].brief }}
      </p>
      <p class="muted">{{ summary }}</p>
    </div>
    <AppNotice v-if="warning" tone="warning">{{ warning }}</AppNotice>
    <TeamLineup
      v-if="teamsLast(settings)"
      :players="lobby.players.value"
      :count="teams"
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
        v-if="dealsRoles"
        :model-value="settings.rolesLeftOut"
        :sensitivity="settings.sensitivity"
        :players
        @update:model-value="change({ rolesLeftOut: $event })"
      />
      <NumberField
        v-if="usesDuration"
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
