<script setup lang="ts">
import { computed, ref } from 'vue'
import HandsPanel from '../HandsPanel.vue'
import SteeringBar from '../SteeringBar.vue'
import LocationSheet from '../LocationSheet.vue'
import { useMarks } from '../marks'
import PhaseBanner from '../PhaseBanner.vue'
import { ROOMY_CHOICES, type Play } from '../play'
import CallVoteButton from './CallVoteButton.vue'
import EarlyGuessButton from './EarlyGuessButton.vue'
import GuessPanel from './GuessPanel.vue'
import NotesList from './NotesList.vue'
import PhoneFrame from './PhoneFrame.vue'
import QuestionsPanel from './QuestionsPanel.vue'
import RevealPanel from './RevealPanel.vue'
import VotePanel from './VotePanel.vue'

const { play } = defineProps<{ play: Play }>()
const marks = useMarks(play)
// Covered whenever the screen comes up, since the phone may have changed hands.
const uncovered = ref(false)
const phase = computed(() => play.view.phase.is)
const isCrowd = computed(() => play.view.round.players.length > ROOMY_CHOICES)
</script>

<template>
  <PhoneFrame v-if="marks.loaded" v-model:uncovered="uncovered" :play>
    <RevealPanel v-if="phase === 'reveal'" :play />
    <GuessPanel v-else-if="phase === 'guess'" :play :marks />
    <template v-else>
      <!-- Hidden and not removed, so that the log keeps its place through a vote. -->
      <QuestionsPanel v-show="phase === 'questions'" :play :marks />
      <template v-if="phase === 'vote'">
        <PhaseBanner :play :slim="isCrowd" />
        <HandsPanel v-if="play.view.options.showOfHands" :key="-play.view.votes" :play />
        <VotePanel v-else :key="play.view.votes" :play>
          <LocationSheet :play><NotesList :play :marks /></LocationSheet>
        </VotePanel>
      </template>
    </template>
    <template #steering><SteeringBar :play /></template>
    <template #actions>
      <LocationSheet
        v-if="phase !== 'guess' && (phase !== 'vote' || play.view.options.showOfHands)"
        :play
        ><NotesList :play :marks
      /></LocationSheet>

      <template v-if="phase === 'questions'">
        <EarlyGuessButton v-if="play.view.options.earlyGuess" :play />
        <CallVoteButton :play />
      </template>
    </template>
  </PhoneFrame>
</template>
