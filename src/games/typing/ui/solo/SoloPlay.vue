<script setup lang="ts">
import { Pause } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import IconButton from '../../../../ui/IconButton.vue'
import { useTicker } from '../../../../ui/useTicker'
import BigCountdown from '../../../kit/ui/BigCountdown.vue'
import { CLOCK_POLL_MS, useResumeSeconds } from '../../../kit/ui/time'
import type { SoloLobby } from '../../../manifest'
import { spellingIn, type Given, type Setup } from '../../rules/settings'
import type { TypingMatch } from '../match'
import PlayAgain from '../result/PlayAgain.vue'
import RunResult from '../result/RunResult.vue'
import { useEnded } from '../result/useEnded'
import { afterChoice, settingsFor, type OfferedSettings } from '../setup/choice'
import TypingStage from '../stage/TypingStage.vue'
import { inDialog, useListener } from '../useListener'
import GhostStrip from './GhostStrip.vue'
import SoloMenu from './SoloMenu.vue'
import SoloPause from './SoloPause.vue'

const { lobby, match } = defineProps<{
  lobby: SoloLobby<OfferedSettings, Setup>
  match: TypingMatch | null
}>()

const stage = useTemplateRef('stage')
const ended = useEnded(() => match)
const playing = computed(() => match !== null && ended.value === null)
/** The player's own pause. The room stays paused for a countdown after it. */
const held = shallowRef(false)
/** The stage is there unseen, because its field must take the focus inside the tap that starts a run. */
const starting = shallowRef(false)

const clock = { resumesIn: (): number | null => match?.resumesIn() ?? null }
// Nothing reactive in a match tells its pause from the countdown that ends it.
const resuming = useTicker(() => Boolean(match?.paused.value && clock.resumesIn()), CLOCK_POLL_MS)
const resumeSeconds = useResumeSeconds(clock, () => resuming.value)

watch(
  () => match,
  (current) => {
    held.value = false
    // On the way from one run to another there is none, and the field must keep the focus.
    if (current) starting.value = false
    current?.send({ type: 'ready' })
  },
  { immediate: true },
)

async function play(step: () => void): Promise<void> {
  step()
  held.value = false
  starting.value = !playing.value
  await nextTick()
  stage.value?.focus()
}

function pause(): void {
  if (!playing.value || held.value) return
  stage.value?.flush()
  held.value = true
  match?.controls.pause()
}

const start = (): Promise<void> => play(() => afterChoice(lobby, () => lobby.start()))
const resume = (): Promise<void> => play(() => match?.controls.resume())
const plain = (): OfferedSettings => settingsFor(lobby.setup.value, lobby)

function playGiven(given: Given): Promise<void> {
  return play(() => {
    match?.controls.end()
    lobby.configure({ ...plain(), given })
    lobby.start()
  })
}

function practise(words: string[]): void {
  const spelling = spellingIn(match?.view.value.variant ?? {})
  void playGiven({ ...spelling, purpose: 'practice', mode: 'classic', amount: words.length, words })
}

/** Back to the menu, whose Start is for the player's own choice again. */
function leave(): void {
  match?.controls.end()
  if (match?.view.value.variant.given) lobby.configure(plain())
}

const again = (): Promise<void> => play(() => match?.controls.again())

useListener('visibilitychange', () => document.hidden && pause())
useListener('keydown', (event) => {
  if (event.key !== 'Escape' || event.repeat || inDialog(event)) return
  if (held.value && playing.value) void resume()
  else pause()
})
</script>

<template>
  <SoloMenu v-if="!match" :lobby @start="start" @given="playGiven" />
  <RunResult v-else-if="ended" :key="match.id" v-bind="ended" :practise>
    <template #actions>
      <PlayAgain :label="t('kit-play-again')" @again="again" />
      <AppButton variant="secondary" @click="leave">{{ t('typing-another') }}</AppButton>
    </template>
  </RunResult>
  <TypingStage
    v-if="playing || starting"
    ref="stage"
    :class="{ unseen: !playing }"
    :match="playing ? match : null"
    :covered="held"
    @focusout="starting = false"
  >
    <template #tools>
      <IconButton
        v-if="playing"
        :icon="Pause"
        :label="t('room-pause')"
        :disabled="held"
        @click="pause"
      />
    </template>
    <template #rivals>
      <GhostStrip
        v-if="playing && match"
        :key="match.id"
        :match
        :wanted="lobby.setup.value.ghost"
      />
    </template>
    <template #cover>
      <SoloPause
        v-if="held"
        @resume="resume"
        @restart="again"
        @leave="leave"
        @quit="lobby.quit()"
      />
      <template v-else-if="match?.paused.value">
        <BigCountdown v-if="resumeSeconds > 0" :seconds="resumeSeconds" />
        <p class="muted">{{ t('typing-going-on') }}</p>
      </template>
    </template>
  </TypingStage>
</template>

<style scoped>
.unseen {
  position: absolute;
  inset: 0;
  opacity: 0;
  pointer-events: none;
}
</style>
