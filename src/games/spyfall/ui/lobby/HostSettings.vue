<script setup lang="ts">
import { computed } from 'vue'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import SwitchField from '../../../../ui/SwitchField.vue'
import MoreChoices from '../../../kit/ui/MoreChoices.vue'
import { CIRCLES_FROM_PLAYERS, PLAYERS, TWO_SPIES_FROM_PLAYERS } from '../../rules/limits'
import PackChooser from '../packs/PackChooser.vue'
import CirclesChoice from './CirclesChoice.vue'
import { useSetupForm, type SpyfallLobby } from './form'
import { HOUSE_RULES, SHOW_OF_HANDS } from './houseRules'
import RoundLength from './RoundLength.vue'

const QUESTIONS = [
  { value: 'spoken', label: 'Spoken' },
  { value: 'typed', label: 'Typed' },
] as const

const { lobby } = defineProps<{ lobby: SpyfallLobby }>()
const { form, others, change, choose } = useSetupForm(lobby)

const count = computed(() => lobby.players.value.length)
const twoSpiesHint = computed(() =>
  count.value < TWO_SPIES_FROM_PLAYERS
    ? `From ${TWO_SPIES_FROM_PLAYERS} players. With fewer, there is one spy.`
    : 'They do not know each other.',
)
// These two come forward for the groups that they help.
const canSplit = computed(() => count.value >= CIRCLES_FROM_PLAYERS)
const sharesOne = computed(() => {
  const devices = lobby.players.value.map(({ id, kind, carrier }) =>
    kind === 'local' ? carrier : id,
  )
  return count.value >= PLAYERS.min && new Set(devices).size === 1
})
const rules = computed(() =>
  HOUSE_RULES.filter((rule) => rule !== SHOW_OF_HANDS || !sharesOne.value),
)
const changed = computed(() => {
  const { options } = lobby.setup.value
  return [
    !options.addTime && 'No added time',
    !options.keepScore && 'No score',
    options.twoSpies && 'Two spies',
    ...rules.value.map(({ key, label }) => options[key] && label),
  ]
})
</script>

<template>
  <template v-if="form">
    <SwitchField
      v-if="sharesOne"
      :model-value="form.options.showOfHands"
      :label="SHOW_OF_HANDS.label"
      hint="Quicker on one device: you all point, and the host taps who got a majority."
      @update:model-value="change({ showOfHands: $event })"
    />
    <CirclesChoice
      v-if="canSplit"
      :model-value="form.options.circles"
      :count
      @update:model-value="change({ circles: $event })"
    />
    <RoundLength
      :model-value="form.options.minutes"
      @update:model-value="change({ minutes: $event })"
    />
    <ChoiceField
      :model-value="form.options.questions"
      label="Questions"
      :options="QUESTIONS"
      @update:model-value="change({ questions: $event })"
    />
    <PackChooser :model-value="form.choice" :others @update:model-value="choose" />
    <MoreChoices :changed>
      <SwitchField
        :model-value="form.options.addTime"
        label="Host may add time"
        @update:model-value="change({ addTime: $event })"
      />
      <SwitchField
        :model-value="form.options.keepScore"
        label="Keep score"
        @update:model-value="change({ keepScore: $event })"
      />
      <SwitchField
        :model-value="form.options.twoSpies"
        label="Two spies"
        :hint="twoSpiesHint"
        @update:model-value="change({ twoSpies: $event })"
      />
      <CirclesChoice
        v-if="!canSplit"
        :model-value="form.options.circles"
        :count
        @update:model-value="change({ circles: $event })"
      />
      <h3>House rules</h3>
      <SwitchField
        v-for="{ key, label, hint } in rules"
        :key
        :model-value="form.options[key]"
        :label
        :hint
        @update:model-value="change({ [key]: $event })"
      />
    </MoreChoices>
  </template>
</template>

<style scoped>
h3 {
  margin: 0;
  font-size: var(--text-l);
}
</style>
