<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppNotice from '../../../../ui/AppNotice.vue'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import { listNames } from '../../../../ui/format'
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
import { modeBrief, modeName } from '../words'
import { preferences } from './preferences'
import RoleDeck from './RoleDeck.vue'
import TeamLineup from './TeamLineup.vue'
import TickList from './TickList.vue'

const { lobby } = defineProps<{ lobby: Lobby<Settings, Settings> }>()

const { settings, change } = useSettingsForm(() => lobby, preferences)
const modeOptions = computed(() =>
  MODE_IDS.map((value) => {
    const needs = 'atBase' in OFFERS[value] ? 'joust-from-players-base' : 'joust-from-players'
    const hint = `${t(`joust-line-${value}`)} ${t(needs, { count: OFFERS[value].minPlayers })}`
    return { value, label: modeName(value), hint }
  }),
)
const sensitivityOptions = computed(() =>
  SENSITIVITIES.map((value) => ({ value, label: t(`joust-level-${value}`) })),
)
const offer = computed(() => OFFERS[settings.value.gameMode])
const modes = computed(() => modesIn(settings.value))
const usesDuration = computed(() => modes.value.some((id) => MODES[id].usesDuration))
const dealsRoles = computed(() => modes.value.some((id) => MODES[id].dealsRoles))
const teams = computed(() => chosenTeams(offer.value, settings.value))
const teamOptions = computed(() =>
  offer.value.teamChoices?.map((value) => ({
    value,
    label: value ? `${value}` : t('joust-teams-off'),
  })),
)
const players = computed(() => lobby.players.value.length)
const warning = computed(() => {
  const problem = players.value >= PLAYERS.min && problemOf(settings.value, players.value)
  if (problem !== 'too-few-for-mode') return problem && t(`joust-refusal-${problem}`)
  const fewest = Math.min(...modes.value.map((id) => MODES[id].minPlayers))
  const mode = modeName(settings.value.gameMode)
  return t('joust-needs-players', { mode, count: fewest, players: players.value })
})
const notDrawn = computed(() => {
  const large = modes.value.filter((id) => MODES[id].minPlayers > players.value)
  if (large.length === 0 || players.value < PLAYERS.min) return []
  return [t('joust-pool-larger', { modes: listNames(large.map(modeName)) })]
})
const summary = computed(() => {
  const { roundCount, roundDuration, sensitivity } = settings.value
  const id = usesDuration.value && !offer.value.pool ? 'joust-timed-rounds' : 'joust-round-count'
  const rounds = t(id, { count: roundCount, seconds: roundDuration })
  return `${rounds} · ${t('joust-sensitivity-is', { level: sensitivity })}`
})
</script>

<template>
  <div class="stack">
    <template v-if="lobby.steers">
      <ChoiceField
        :label="t('joust-mode')"
        :options="modeOptions"
        :model-value="settings.gameMode"
        @update:model-value="change({ gameMode: $event })"
      />
      <TickList
        v-if="offer.pool"
        :label="t('joust-pool')"
        :last-hint="t('joust-pool-last')"
        :ids="ROUND_MODE_IDS"
        :name-of="modeName"
        :hints="notDrawn"
        :model-value="settings.modesLeftOut"
        @update:model-value="change({ modesLeftOut: $event })"
      />
      <NumberField
        :label="t('joust-rounds')"
        :min="ROUND_COUNT.min"
        :max="ROUND_COUNT.max"
        :model-value="settings.roundCount"
        @update:model-value="change({ roundCount: $event })"
      />
      <ChoiceField
        v-if="teamOptions"
        :label="t('joust-teams')"
        :options="teamOptions"
        :model-value="teams"
        @update:model-value="change({ teams: $event, lineup: {} })"
      />
    </template>
    <div v-else>
      <p>
        <strong>{{ t('joust-mode-heading', { mode: modeName(settings.gameMode) }) }}</strong>
        {{ modeBrief(settings.gameMode) }}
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
        :label="t('joust-sensitivity')"
        :hint="t('joust-sensitivity-hint')"
        :options="sensitivityOptions"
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
        :label="t('joust-duration')"
        :unit="t('joust-duration-unit')"
        :min="ROUND_SECONDS.min"
        :max="ROUND_SECONDS.max"
        :step="5"
        :model-value="settings.roundDuration"
        @update:model-value="change({ roundDuration: $event })"
      />
    </MoreChoices>
  </div>
</template>
