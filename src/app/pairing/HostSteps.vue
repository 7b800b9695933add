<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { computed, onScopeDispose, watch } from 'vue'
import type { HostStep } from '../../net/hostPairer'
import type { Usher } from '../../session/usher'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import { plural } from '../../ui/format'
import PairingStage from './PairingStage.vue'
import { signalPaired, signalRead } from './signals'
import { useScanner } from './useScanner'
import { HOST_UNHEARD_WORDS, NO_NETWORK_WORDS, refusedWords, SCAN_PROBLEM_WORDS } from './words'

const props = defineProps<{ usher: Usher; passesOn?: boolean }>()

const STEP_WORDS: Record<HostStep['is'], [heading: string, guidance: string]> = {
  scanning: [
    'Scan a guest’s phone',
    'On the same Wi-Fi, they tap “Join a room”, then “Pair without internet”, and hold their screen up to this camera.',
  ],
  answering: ['Got their code', 'Keep the phone where it is…'],
  showing: [
    'Now let them scan this',
    'Keep the screens face to face until you hear a chime. Then the next guest can step up.',
  ],
  'no-network': ['Join the Wi-Fi first', 'Then come back here.'],
}

const { pairer, step, paired: count, refused } = props.usher
const refusedBefore = refused.value
const countBefore = count.value
const paired = computed(() => count.value - countBefore)
const words = computed(() => STEP_WORDS[step.value.is])
const scanner = useScanner('user')
// The camera's permission is what reveals this device's addresses, so no answer is made before it.
pairer.waitFor(scanner.start())

function use(text: string, from: 'camera' | 'paste'): string | null {
  const problem = pairer.read(text)
  // A phone that has just paired stays in the picture for a moment.
  return problem === null || (problem === 'used' && from === 'camera')
    ? null
    : SCAN_PROBLEM_WORDS[problem]
}

watch(step, ({ is }) => is === 'answering' && signalRead())
watch(count, signalPaired)
onScopeDispose(() => pairer.next())
</script>

<template>
  <PairingStage
    :scanner="scanner"
    :code="step.is === 'showing' ? step.code : null"
    :heading="words[0]"
    :guidance="words[1]"
    :use="use"
    :passes-on="passesOn"
    @retry-camera="scanner.start()"
    @new-code="pairer.retry()"
  >
    <template v-if="step.is === 'no-network'">
      <AppNotice tone="error">{{ passesOn ? HOST_UNHEARD_WORDS : NO_NETWORK_WORDS }}</AppNotice>
      <AppButton :icon="RefreshCw" @click="pairer.next()">Try again</AppButton>
    </template>
    <AppNotice v-else-if="refused && refused !== refusedBefore" tone="error">
      {{ refusedWords(refused.reason) }}
    </AppNotice>
    <AppNotice v-else-if="paired > 0" tone="good" role="status" data-testid="paired-count">
      {{ plural(paired, 'device') }} paired.
    </AppNotice>
  </PairingStage>
</template>
