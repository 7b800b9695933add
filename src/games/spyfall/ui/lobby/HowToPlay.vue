<script setup lang="ts">
import { Gavel, IdCard, MapPin, MessagesSquare, Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { CIRCLES_FROM_PLAYERS, SPIES_FROM_PLAYERS } from '../../rules/limits'
import type { Setup } from '../../rules/settings'
import { ruleHint, rulesInForce, ruleTitle } from './houseRules'

const { setup } = defineProps<{ setup?: Setup }>()

const rules = computed(() => (setup ? rulesInForce(setup.options) : []))

const steps = computed(() => {
  const { inTheDark, lastChance, wrongAccusationLoses, earlyGuess, keepScore } =
    setup?.options ?? {}
  const when = (wrongAccusationLoses ? 'clock' : 'vote') + (earlyGuess ? '-or-choice' : '')
  return [
    {
      icon: IdCard,
      title: t('spyfall-how-card'),
      text: t('spyfall-how-card-text', { rule: inTheDark ? 'dark' : 'usual' }),
    },
    { icon: MessagesSquare, title: t('spyfall-how-ask'), text: t('spyfall-how-ask-text') },
    {
      icon: Gavel,
      title: t('spyfall-how-vote'),
      text: t('spyfall-how-vote-text', { rule: lastChance ? 'last-chance' : 'usual' }),
    },
    { icon: MapPin, title: t('spyfall-how-guess'), text: t('spyfall-how-guess-text', { when }) },
    {
      icon: Trophy,
      title: t('spyfall-how-score'),
      text: t('spyfall-how-score-text', { rule: keepScore === false ? 'off' : 'usual' }),
    },
  ]
})
</script>

<template>
  <div class="stack">
    <ol>
      <li v-for="({ icon, title, text }, at) in steps" :key="at">
        <component :is="icon" aria-hidden="true" />
        <p>
          <b>{{ title }}</b> {{ text }}
        </p>
      </li>
    </ol>
    <p v-if="setup && setup.options.spies > 1">
      <b>{{ t('spyfall-how-spies') }}</b>
      {{
        t('spyfall-how-spies-text', {
          spies: setup.options.spies,
          count: SPIES_FROM_PLAYERS[setup.options.spies],
        })
      }}
    </p>
    <p v-if="setup?.options.shortList">
      <b>{{ t('spyfall-how-short') }}</b>
      {{ t('spyfall-how-short-text', { count: setup.options.shortList }) }}
    </p>
    <p v-for="rule in rules" :key="rule">
      <b>{{ t('spyfall-how-rule', { rule: ruleTitle(rule) }) }}</b> {{ ruleHint(rule) }}
    </p>
    <p v-if="!setup?.options.wrongAccusationLoses && !setup?.options.earlyGuess">
      <b>{{ t('spyfall-how-losing') }}</b> {{ t('spyfall-how-losing-text') }}
    </p>
    <p v-if="setup && setup.options.circles !== 'off'">
      <b>{{ t('spyfall-how-circles') }}</b>
      {{ t('spyfall-how-circles-text', { count: CIRCLES_FROM_PLAYERS }) }}
    </p>
    <p>
      <b>{{ t('spyfall-how-phones') }}</b> {{ t('spyfall-how-phones-text') }}
    </p>
    <p>
      <b>{{ t('spyfall-how-offline') }}</b> {{ t('spyfall-how-offline-text') }}
    </p>
    <p class="muted credit">{{ t('spyfall-credit') }}</p>
  </div>
</template>

<style scoped>
ol {
  display: grid;
  gap: var(--space-3);
  margin: 0;
  padding: 0;
}
li {
  display: flex;
  gap: var(--space-3);
}
svg {
  flex: none;
  color: var(--accent-text);
}
p {
  margin: 0;
}
.credit {
  font-size: var(--text-s);
}
</style>
