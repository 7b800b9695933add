<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, listNames, plural } from '../../../../ui/format'
import { circleCount } from '../../rules/groups'
import { SPIES_FROM_PLAYERS } from '../../rules/limits'
import { countWord } from '../words'
import type { SpyfallLobby } from './form'
import { rulesInForce } from './houseRules'

const { lobby } = defineProps<{ lobby: SpyfallLobby }>()

const rows = computed(() => {
  const { options, packs, locations } = lobby.setup.value
  const rules = rulesInForce(options).map(({ label }) => label)
  const circles = circleCount(lobby.players.value.length, options)
  const from = listNames(packs.map(({ name, size }) => `${name} (${size})`))
  return {
    'Round length': plural(options.minutes, 'minute') + (options.addTime ? ', extendable' : ''),
    Questions: options.questions === 'typed' ? 'Typed' : 'Spoken',
    Locations: `${Math.min(locations, options.shortList || Infinity)} from ${from}`,
    Spies:
      capitalised(countWord(options.spies)) +
      (options.spies > 1 ? `, from ${SPIES_FROM_PLAYERS[options.spies]} players` : ''),
    ...(circles > 1 && {
      Circles: `${circles}, ${options.circles === 'kept' ? 'kept' : 'new each round'}`,
    }),
    Score: options.keepScore ? 'Kept' : 'Not kept',
    'House rules': rules.length > 0 ? listNames(rules) : 'None',
  }
})
</script>

<template>
  <dl data-testid="spyfall-settings">
    <template v-for="(value, term) in rows" :key="term">
      <dt class="muted">{{ term }}</dt>
      <dd>{{ value }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: fit-content(45%) minmax(0, 1fr);
  gap: var(--space-2) var(--space-4);
  margin: 0;
}
dd {
  margin: 0;
  overflow-wrap: anywhere;
}
</style>
