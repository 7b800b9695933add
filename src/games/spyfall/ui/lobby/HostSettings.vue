<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import SwitchField from '../../../../ui/SwitchField.vue'
import MoreChoices from '../../../kit/ui/MoreChoices.vue'
import { circleCount } from '../../rules/groups'
import { CIRCLES_FROM_PLAYERS, PLAYERS } from '../../rules/limits'
import PackChooser from '../packs/PackChooser.vue'
import CirclesChoice from './CirclesChoice.vue'
import { useSetupForm, type SpyfallLobby } from './form'
import { HOUSE_RULES, rivalsOf, ruleHint, ruleTitle, type HouseRule } from './houseRules'
import RoundLength from './RoundLength.vue'
import ShortList from './ShortList.vue'
import { suggestedSpies } from './spies'
import SpiesChoice from './SpiesChoice.vue'

const QUESTIONS = ['spoken', 'typed'] as const

const { lobby } = defineProps<{ lobby: SpyfallLobby }>()
const { form, others, change, choose } = useSetupForm(lobby)

const count = computed(() => lobby.players.value.length)
const circleSize = computed(() =>
  Math.floor(count.value / circleCount(count.value, lobby.setup.value.options)),
)
// These three come forward for the groups that they help.
const wantsSpies = computed(() => suggestedSpies(circleSize.value) > 1)
const canSplit = computed(() => count.value >= CIRCLES_FROM_PLAYERS)
const sharesOne = computed(() => {
  const devices = lobby.players.value.map(({ id, kind, carrier }) =>
    kind === 'local' ? carrier : id,
  )
  return count.value >= PLAYERS.min && new Set(devices).size === 1
})
const rules = computed(() =>
  HOUSE_RULES.filter((rule) => rule !== 'showOfHands' || !sharesOne.value),
)
const changed = computed(() => {
  const { options } = lobby.setup.value
  return [
    !options.addTime && t('spyfall-no-added-time'),
    !options.keepScore && t('spyfall-no-score'),
    options.spies > 1 && !wantsSpies.value && t('spyfall-spies', { count: options.spies }),
    options.shortList > 0 && t('spyfall-short-list-of', { count: options.shortList }),
    ...rules.value.map((rule) => options[rule] && ruleTitle(rule)),
  ]
})

const rivals = (rule: HouseRule): HouseRule[] =>
  form.value ? rivalsOf(rule, form.value.options) : []

function hintFor(rule: HouseRule): string {
  const off = rivals(rule).map((rival) => t('spyfall-switches-off', { rule: ruleTitle(rival) }))
  return [ruleHint(rule), ...off].join(' ')
}

function setRule(rule: HouseRule, on: boolean): void {
  change({ ...Object.fromEntries(rivals(rule).map((rival) => [rival, false])), [rule]: on })
}
</script>

<template>
  <template v-if="form">
    <SwitchField
      v-if="sharesOne"
      :model-value="form.options.showOfHands"
      :label="ruleTitle('showOfHands')"
      :hint="t('spyfall-hands-quicker')"
      @update:model-value="change({ showOfHands: $event })"
    />
    <CirclesChoice
      v-if="canSplit"
      :model-value="form.options.circles"
      :count
      @update:model-value="change({ circles: $event })"
    />
    <SpiesChoice
      v-if="wantsSpies"
      :model-value="form.options.spies"
      :players="circleSize"
      @update:model-value="change({ spies: $event })"
    />
    <RoundLength
      :model-value="form.options.minutes"
      @update:model-value="change({ minutes: $event })"
    />
    <ChoiceField
      :model-value="form.options.questions"
      :label="t('spyfall-questions')"
      :options="QUESTIONS.map((value) => ({ value, label: t(`spyfall-questions-${value}`) }))"
      @update:model-value="change({ questions: $event })"
    />
    <PackChooser :model-value="form.choice" :others @update:model-value="choose" />
    <MoreChoices :changed>
      <SwitchField
        :model-value="form.options.addTime"
        :label="t('spyfall-may-add-time')"
        @update:model-value="change({ addTime: $event })"
      />
      <SwitchField
        :model-value="form.options.keepScore"
        :label="t('spyfall-keep-score')"
        @update:model-value="change({ keepScore: $event })"
      />
      <SpiesChoice
        v-if="!wantsSpies"
        :model-value="form.options.spies"
        :players="circleSize"
        @update:model-value="change({ spies: $event })"
      />
      <ShortList
        :model-value="form.options.shortList"
        @update:model-value="change({ shortList: $event })"
      />
      <CirclesChoice
        v-if="!canSplit"
        :model-value="form.options.circles"
        :count
        @update:model-value="change({ circles: $event })"
      />
      <h3>{{ t('spyfall-house-rules') }}</h3>
      <SwitchField
        v-for="rule in rules"
        :key="rule"
        :model-value="form.options[rule]"
        :label="ruleTitle(rule)"
        :hint="hintFor(rule)"
        @update:model-value="setRule(rule, $event)"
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
