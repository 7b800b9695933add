<script setup lang="ts">
import { Gavel, IdCard, MapPin, MessagesSquare, Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { CIRCLES_FROM_PLAYERS, SPIES_FROM_PLAYERS } from '../../rules/limits'
import type { Setup } from '../../rules/settings'
import { countWord } from '../words'
import { rulesInForce } from './houseRules'

const { setup } = defineProps<{ setup?: Setup }>()

const rules = computed(() => (setup ? rulesInForce(setup.options) : []))
const catching = computed(() =>
  setup?.options.lastChance ? 'the spy has one last guess' : 'the non-spies win',
)
const guessing = computed(() => {
  const { wrongAccusationLoses, earlyGuess } = setup?.options ?? {}
  const when = wrongAccusationLoses
    ? 'if the clock runs out'
    : 'if you accuse the wrong player or the clock runs out'
  return earlyGuess ? `${when}, or sooner by choice` : when
})

const steps = computed(() => [
  {
    icon: IdCard,
    title: 'Look at your card.',
    text: setup?.options.inTheDark
      ? 'It names a location and your role there. The spy’s names another, and you cannot tell if it is yours.'
      : 'It names a location and your role there. One card says only that you are the spy.',
  },
  {
    icon: MessagesSquare,
    title: 'Ask each other questions.',
    text: 'Whoever answers asks next. Show that you know the place, but too much detail hands it to the spy.',
  },
  {
    icon: Gavel,
    title: 'Call a vote.',
    text: `If more than half of you name the spy, ${catching.value}. With no majority, the questions go on.`,
  },
  {
    icon: MapPin,
    title: 'The spy guesses',
    text: `${guessing.value}. Naming the location wins the round.`,
  },
  {
    icon: Trophy,
    title: 'Score.',
    text:
      setup?.options.keepScore === false
        ? 'None is kept in this game.'
        : 'A winning spy takes a point for every player. Otherwise the rest take one each, or two if their last vote was for the spy.',
  },
])
</script>

<template>
  <div class="stack">
    <ol>
      <li v-for="{ icon, title, text } in steps" :key="title">
        <component :is="icon" aria-hidden="true" />
        <p>
          <b>{{ title }}</b> {{ text }}
        </p>
      </li>
    </ol>
    <p v-if="setup && setup.options.spies > 1">
      <b>More spies.</b> From {{ SPIES_FROM_PLAYERS[setup.options.spies] }} players, there are
      {{ countWord(setup.options.spies) }}. They do not know each other, and win or lose together.
    </p>
    <p v-if="setup?.options.shortList">
      <b>Short list.</b> At most {{ setup.options.shortList }} locations are drawn for the match,
      and only they are listed.
    </p>
    <p v-for="{ key, label, hint } in rules" :key>
      <b>House rule: {{ label }}.</b> {{ hint }}
    </p>
    <p v-if="!setup?.options.wrongAccusationLoses && !setup?.options.earlyGuess">
      <b>Spy always losing?</b> Switch on the house rules “Wrong accusation loses” and “Early
      guess”.
    </p>
    <p v-if="setup && setup.options.circles !== 'off'">
      <b>Circles.</b> From {{ CIRCLES_FROM_PLAYERS }} players, you split up. Each circle has its own
      location, spy and vote.
    </p>
    <p><b>Short of phones?</b> Under People, anyone can add players who share their phone.</p>
    <p><b>No network?</b> The host adds everyone under People, and taps “Send cards to phones”.</p>
    <p class="muted credit">
      Spyfall is a card game by Alexandr Ushan. Parlour is not affiliated with him or its
      publishers.
    </p>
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
