<script setup lang="ts">
import { Volume2 } from '@lucide/vue'
import { onScopeDispose, ref } from 'vue'
import { playTones, setPlaybackSession } from '../../device/sound'
import { speak } from '../../device/speech'
import { switches } from '../../device/switches'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { bad, good, untried, type Finding } from '../connection/finding'
import YesOrNo from './YesOrNo.vue'

const TUNE = [523, 659, 784].map((hz, index) => ({ hz, atMs: index * 220, ms: 300 }))

const { kind } = defineProps<{ kind: 'effects' | 'speech' }>()
const emit = defineEmits<{ done: [finding: Finding] }>()

const played = ref(false)

function play(): void {
  played.value = true
  if (kind === 'effects') playTones(TUNE)
  else speak(t('test-speech-sample'))
}

if (!switches[kind]) emit('done', untried('test-switched-off'))
// As in Joust, where sound matters most.
setPlaybackSession(true)
onScopeDispose(() => setPlaybackSession(false))
</script>

<template>
  <div class="stack">
    <p class="muted">{{ t(`test-${kind}-hint`) }}</p>
    <AppButton :variant="played ? 'secondary' : 'primary'" :icon="Volume2" @click="play">
      {{ t(`test-${kind}-play`) }}
    </AppButton>
    <YesOrNo
      v-if="played"
      :question="t(`test-${kind}-question`)"
      @answer="emit('done', $event ? good(`test-${kind}-heard`) : bad(`test-${kind}-unheard`))"
    />
  </div>
</template>
