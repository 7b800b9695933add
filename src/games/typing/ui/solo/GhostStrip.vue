<script setup lang="ts">
import { Ghost } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { useTicker } from '../../../../ui/useTicker'
import { runTime, type TypingMatch } from '../match'
import { mayBeRecord } from '../records/record'
import { useRecord } from '../records/store'
import RunnerTrack from '../stage/RunnerTrack.vue'
import { ghostRace, type Pace } from './ghost'

/** A shared run's score always gets a ghost, and the record one if it is `wanted`. */
const { match, wanted } = defineProps<{ match: TypingMatch; wanted: boolean }>()

const EVERY_MS = 250
const { variant } = match.view.value
const record = useRecord(() => variant)
const at = useTicker(() => runTime(match) ?? 0, EVERY_MS)

const pace = computed((): Pace | null => {
  if (variant.mode === 'memory') return null
  if (variant.given?.toBeat) return { score: variant.given.toBeat }
  const { best, runs = [] } = record.value ?? {}
  if (!wanted || !best || !mayBeRecord(variant)) return null
  return { score: best.score, ms: runs.find((run) => run.at === best.at)?.ms }
})
const race = computed(() => {
  const own = pace.value && match.view.value.own
  return own && pace.value ? ghostRace(own, pace.value, at.value) : { own: 0, ghost: 0 }
})
const runners = computed(() => [
  { key: 'ghost', share: race.value.ghost, colour: 'var(--text-muted)', mine: false },
  { key: 'own', share: race.value.own, colour: 'var(--accent)', mine: true },
])
</script>

<template>
  <RunnerTrack v-if="pace" :runners data-testid="ghost">
    <template #before>
      <span class="words"
        ><Ghost :size="16" aria-hidden="true" />
        {{ t(race.own >= race.ghost ? 'typing-you-lead' : 'typing-ghost-leads') }}</span
      >
    </template>
  </RunnerTrack>
</template>

<style scoped>
.words {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  min-width: 6.5em;
}
</style>
