<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { computed, onScopeDispose, watch } from 'vue'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import type { HostStep } from '../../net/hostPairer'
import type { Usher } from '../../session/usher'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import PairingStage from './PairingStage.vue'
import { signalPaired, signalRead } from './signals'
import { useScanner } from './useScanner'

const props = defineProps<{ usher: Usher; passesOn?: boolean }>()

const STEP_WORDS: Record<HostStep['is'], [heading: PlainId, guidance: PlainId]> = {
  scanning: ['pairing-scan', 'pairing-scan-how'],
  answering: ['pairing-got-code', 'pairing-answering'],
  showing: ['pairing-answer', 'pairing-answer-how'],
  'no-network': ['pairing-wifi-first', 'pairing-wifi-first-how'],
}

const { pairer, step, paired: count, refused } = props.usher
const refusedBefore = refused.value
const countBefore = count.value
const paired = computed(() => count.value - countBefore)
const words = computed(() => STEP_WORDS[step.value.is])
const scanner = useScanner('user')
// The camera's permission is what reveals this device's addresses, so no answer is made before it.
pairer.waitFor(scanner.start())

function use(text: string, from: 'camera' | 'paste'): PlainId | null {
  const problem = pairer.read(text)
  // A phone that has just paired stays in the picture for a moment.
  return problem === null || (problem === 'used' && from === 'camera') ? null : `scanned-${problem}`
}

watch(step, ({ is }) => is === 'answering' && signalRead())
watch(count, signalPaired)
onScopeDispose(() => pairer.next())
</script>

<template>
  <PairingStage
    :scanner="scanner"
    :code="step.is === 'showing' ? step.code : null"
    :heading="t(words[0])"
    :guidance="t(words[1])"
    :use="use"
    :passes-on="passesOn"
    @retry-camera="scanner.start()"
    @new-code="pairer.retry()"
  >
    <template v-if="step.is === 'no-network'">
      <AppNotice v-if="passesOn" tone="error">{{ t('pairing-host-unheard') }}</AppNotice>
      <AppNotice v-else tone="error">
        {{ t('pairing-no-network') }} {{ t('connection-no-network-cure') }}
      </AppNotice>
      <AppButton :icon="RefreshCw" @click="pairer.next()">{{ t('button-try-again') }}</AppButton>
    </template>
    <AppNotice v-else-if="refused && refused !== refusedBefore" tone="error">
      {{ t('pairing-refused', { reason: refused.reason }) }}
    </AppNotice>
    <AppNotice v-else-if="paired > 0" tone="good" role="status" data-testid="paired-count">
      {{ t('pairing-count', { count: paired }) }}
    </AppNotice>
  </PairingStage>
</template>
