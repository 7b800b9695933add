<script setup lang="ts">
import { Volume2 } from '@lucide/vue'
import { onScopeDispose, ref } from 'vue'
import { playTones, setPlaybackSession } from '../../device/sound'
import { speak } from '../../device/speech'
import { switches } from '../../device/switches'
import AppButton from '../../ui/AppButton.vue'
import { bad, good, untried, type Finding } from '../connection/finding'
import YesOrNo from './YesOrNo.vue'

const TUNE = [523, 659, 784].map((hz, index) => ({ hz, atMs: index * 220, ms: 300 }))

const KINDS = {
  effects: {
    hint: 'Turn the volume up. An iPhone’s silent switch may stay on.',
    play: () => playTones(TUNE),
    action: 'Play three notes',
    question: 'Did you hear three notes?',
    heard: 'Chimes and music play.',
    unheard: 'No sound was heard. Check the volume and the silent switch. Every cue is shown too.',
  },
  speech: {
    hint: 'Parlour reads its announcements aloud, in this device’s own voice.',
    play: () => speak('Welcome to the parlour.'),
    action: 'Say something',
    question: 'Did you hear “Welcome to the parlour”?',
    heard: 'Announcements are read aloud.',
    unheard:
      'No voice was heard. Add an English one in the device’s settings. Every cue is shown too.',
  },
}

const { kind } = defineProps<{ kind: keyof typeof KINDS }>()
const emit = defineEmits<{ done: [finding: Finding] }>()

const words = KINDS[kind]
const played = ref(false)

function play(): void {
  played.value = true
  words.play()
}

if (!switches[kind]) emit('done', untried('It is switched off in Settings.'))
// As in Joust, where sound matters most.
setPlaybackSession(true)
onScopeDispose(() => setPlaybackSession(false))
</script>

<template>
  <div class="stack">
    <p class="muted">{{ words.hint }}</p>
    <AppButton :variant="played ? 'secondary' : 'primary'" :icon="Volume2" @click="play">
      {{ words.action }}
    </AppButton>
    <YesOrNo
      v-if="played"
      :question="words.question"
      @answer="emit('done', $event ? good(words.heard) : bad(words.unheard))"
    />
  </div>
</template>
