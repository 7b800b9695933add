<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { listNames } from '../../../../ui/format'
import type { Result } from '../../rules/shapes'
import type { Play } from '../play'

/** Who voted for whom, and whom the watchers named. The slot goes before them. */
const { play, result } = defineProps<{ play: Play; result: Result }>()

const namesWith = (all: Result['ballots'], choice: string | null): string[] =>
  Object.keys(all).flatMap((seat) => (all[seat] === choice ? play.name(seat) : []))

const votes = computed(() =>
  [...new Set(Object.values(result.ballots))]
    .map((choice) => ({ choice, voters: namesWith(result.ballots, choice) }))
    .sort((a, b) => Number(!a.choice) - Number(!b.choice) || b.voters.length - a.voters.length),
)
const hunches = computed(() =>
  [...new Set(Object.values(result.hunches))].map((suspect) => {
    const names = namesWith(result.hunches, suspect)
    const parts = { names: listNames(names), count: names.length, name: play.name(suspect) }
    return t(result.cards[suspect]?.spy ? 'spyfall-hunch-right' : 'spyfall-hunch-wrong', parts)
  }),
)
</script>

<template>
  <div class="said">
    <p v-if="$slots.default" class="muted"><slot /></p>
    <p v-if="votes.length > 0" data-testid="ballots">
      <span v-for="{ choice, voters } in votes" :key="choice ?? ''">
        <b>{{
          choice ? t('spyfall-voted-for', { name: play.name(choice) }) : t('spyfall-abstained')
        }}</b>
        {{ t('spyfall-voters', { names: listNames(voters) }) }}{{ ' ' }}
      </span>
    </p>
    <p v-if="hunches.length > 0" data-testid="hunches">
      <b>{{ t('spyfall-watchers') }}</b> {{ hunches.join(' ') }}
    </p>
  </div>
</template>

<style scoped>
.said {
  display: grid;
  gap: 0.2em;
  font-size: max(0.75rem, 0.85em);
  line-height: 1.25;
  overflow-wrap: anywhere;
}
.said:empty {
  display: none;
}
</style>
