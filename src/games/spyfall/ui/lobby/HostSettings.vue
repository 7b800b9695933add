<script setup lang="ts">
import { computed } from 'vue'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import SwitchField from '../../../../ui/SwitchField.vue'
import { TWO_SPIES_FROM_PLAYERS } from '../../rules/limits'
import PackChooser from '../packs/PackChooser.vue'
import { useSetupForm, type SpyfallLobby } from './form'
import { HOUSE_RULES } from './houseRules'
import RoundLength from './RoundLength.vue'

const QUESTIONS = [
  { value: 'spoken', label: 'Spoken' },
  { value: 'typed', label: 'Typed' },
] as const

const { lobby } = defineProps<{ lobby: SpyfallLobby }>()
const { form, others, change, choose } = useSetupForm(lobby)

const twoSpiesHint = computed(() =>
  lobby.players.value.length < TWO_SPIES_FROM_PLAYERS
    ? `From ${TWO_SPIES_FROM_PLAYERS} players. With fewer, there is one spy.`
    : 'They do not know each other.',
)
</script>

<template>
  <template v-if="form">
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
    <h3>House rules</h3>
    <SwitchField
      v-for="{ key, label, hint } in HOUSE_RULES"
      :key
      :model-value="form.options[key]"
      :label
      :hint
      @update:model-value="change({ [key]: $event })"
    />
  </template>
</template>

<style scoped>
h3 {
  margin: 0;
  font-size: var(--text-l);
}
</style>
