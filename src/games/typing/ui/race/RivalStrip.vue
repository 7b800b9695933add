<script setup lang="ts">
import { computed } from 'vue'
import AppSentence from '../../../../ui/AppSentence.vue'
import { ordinal } from '../../../../ui/format'
import { playerColour } from '../../../../ui/playerColour'
import type { TypingMatch } from '../match'
import RunnerTrack from '../stage/RunnerTrack.vue'
import { laneRows } from './lanes'
import LastCall from './LastCall.vue'

const { match } = defineProps<{ match: TypingMatch }>()

const rows = computed(() => laneRows(match))
const place = computed(() => rows.value.find(({ player }) => player.id === match.seat)?.lane.place)
const runners = computed(() =>
  rows.value.map(({ player: { id, number }, share }) => {
    return { key: id, share, colour: playerColour(number), mine: id === match.seat }
  }),
)
</script>

<template>
  <RunnerTrack :runners>
    <template #before>
      <span v-if="place" class="tabular" data-testid="place"
        ><AppSentence message="typing-place" :parts="{ count: rows.length }"
          ><template #place
            ><strong>{{ ordinal(place) }}</strong></template
          ></AppSentence
        ></span
      >
    </template>
    <LastCall :match />
  </RunnerTrack>
</template>
