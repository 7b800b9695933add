<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { listNames } from '../../../../ui/format'
import { circleCount } from '../../rules/groups'
import { SPIES_FROM_PLAYERS } from '../../rules/limits'
import { packName } from '../packs/names'
import type { SpyfallLobby } from './form'
import { rulesInForce, ruleTitle } from './houseRules'

const { lobby } = defineProps<{ lobby: SpyfallLobby }>()

const rows = computed(() => {
  const { options, packs, locations } = lobby.setup.value
  const { minutes, spies } = options
  const rules = rulesInForce(options).map(ruleTitle)
  const circles = circleCount(lobby.players.value.length, options)
  const sized = packs.map((pack) =>
    t('spyfall-name-and-size', { name: packName(pack), count: pack.size }),
  )
  const listed = Math.min(locations, options.shortList || Infinity)
  return [
    [
      t('spyfall-round-length'),
      t(options.addTime ? 'spyfall-length-extendable' : 'spyfall-length', { count: minutes }),
    ],
    [t('spyfall-questions'), t(`spyfall-questions-${options.questions}`)],
    [t('spyfall-places'), t('spyfall-places-from', { count: listed, packs: listNames(sized) })],
    [
      t('spyfall-spies-label'),
      t('spyfall-spies-summary', { spies, count: SPIES_FROM_PLAYERS[spies] }),
    ],
    ...(circles > 1
      ? [
          [
            t('spyfall-circles'),
            t('spyfall-circles-summary', { count: circles, circles: options.circles }),
          ],
        ]
      : []),
    [t('spyfall-score'), t(options.keepScore ? 'spyfall-score-kept' : 'spyfall-score-not-kept')],
    [t('spyfall-house-rules'), rules.length > 0 ? listNames(rules) : t('spyfall-no-rules')],
  ]
})
</script>

<template>
  <dl data-testid="spyfall-settings">
    <template v-for="([term, value], at) in rows" :key="at">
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
