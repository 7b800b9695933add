<script setup lang="ts">
import OffStage from '../../../kit/ui/OffStage.vue'
import type { OverView, PlayView, ReadyView } from '../../rules/shapes'
import { FULL_HEALTH } from '../../rules/tuning'
import type { JoustMatch } from '../match'
import MatchResult from '../score/MatchResult.vue'
import TablePlay from './TablePlay.vue'

/** While people get ready, this tries out the round and the scoreboard with a few of them. */
const { view } = defineProps<{ match: JoustMatch; view: ReadyView }>()

const AFTER_MS = { round: 700, scores: 1400 }

const seats = view.entrants.slice(0, 2).map(({ seat }) => ({ seat, team: null, part: null }))
const heading = { mode: 'death-count', round: 1, roundCount: 1, bases: null, base: null } as const
const round: PlayView = {
  ...{ ...heading, phase: 'play', startsAt: 0, deadline: 0, lap: null, standoffAt: null },
  ...{ dealtAgain: false, decided: false, fast: false, standing: null, me: null, scene: null },
  cards: seats.map((one, place) => ({
    ...{ ...one, health: place * FULL_HEALTH, deathCount: 1 },
    ...{ graceEndsAt: null, out: false, gone: false },
  })),
}
const scores: OverView = {
  ...{ ...heading, phase: 'over' },
  scoreboard: {
    ...{ round: 1, mode: heading.mode, teams: [] },
    rows: seats.map((one) => ({ ...one, totalPoints: 0, totalDeaths: 0, round: null })),
  },
}
</script>

<template>
  <OffStage :after-ms="AFTER_MS.round"><TablePlay :match :view="round" /></OffStage>
  <OffStage :after-ms="AFTER_MS.scores"><MatchResult :match :view="scores" fills /></OffStage>
</template>
