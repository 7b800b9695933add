<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { awaitedPlayers } from '../../rules/state'
import CodeTurn from '../codes/CodeTurn.vue'
import LocationSheet from '../LocationSheet.vue'
import { useMarks } from '../marks'
import EarlyGuessButton from '../phone/EarlyGuessButton.vue'
import GuessPanel from '../phone/GuessPanel.vue'
import NotesList from '../phone/NotesList.vue'
import PhoneFrame from '../phone/PhoneFrame.vue'
import RevealPanel from '../phone/RevealPanel.vue'
import VotePanel from '../phone/VotePanel.vue'
import { usePlay, type SpyfallMatch } from '../play'

/** One seat's own screen, while its player holds the device. */
const { match } = defineProps<{ match: SpyfallMatch }>()
const emit = defineEmits<{ done: [] }>()

const play = usePlay(match)
const marks = useMarks(play)
// Covered every time the device is taken, however the card was left.
const uncovered = ref(false)
const phase = computed(() => play.view.phase.is)
// What the device was taken for stays on it until it is put down.
const isAwaited =
  phase.value === 'reveal' &&
  !play.view.deck &&
  awaitedPlayers(play.view).some((seat) => seat === match.seat)
const code = phase.value === 'reveal' ? play.view.code : null
const owner = computed(() => (match.seat === null ? '' : play.name(match.seat)))

watch(
  () => play.view.guess,
  () => emit('done'),
)
</script>

<template>
  <CodeTurn v-if="code" :play :code />
  <PhoneFrame v-else-if="marks.loaded" v-model:uncovered="uncovered" :play :owner>
    <RevealPanel v-if="isAwaited" :play />
    <VotePanel v-else-if="phase === 'vote'" :play>
      <LocationSheet :play><NotesList :play :marks /></LocationSheet>
    </VotePanel>
    <GuessPanel v-else-if="phase === 'guess'" :play :marks />
    <div v-else class="notes"><NotesList :play :marks /></div>
    <template #actions>
      <LocationSheet v-if="isAwaited" :play>
        <NotesList :play :marks />
      </LocationSheet>
      <EarlyGuessButton v-if="phase === 'questions' && play.view.options.earlyGuess" :play />

      <AppButton
        v-if="!isAwaited"
        :variant="phase === 'questions' ? 'primary' : 'secondary'"
        @click="emit('done')"
      >
        {{ t('spyfall-hand-back') }}
      </AppButton>
    </template>
  </PhoneFrame>
</template>

<style scoped>
.notes {
  flex: 1 0 calc(8rem * var(--grow));
  margin-inline: calc(-1 * var(--space-1));
  padding: var(--space-1);
  overflow-y: auto;
  contain: size;
}
</style>
