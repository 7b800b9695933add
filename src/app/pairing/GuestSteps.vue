<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { computed, onScopeDispose, ref, shallowRef } from 'vue'
import type { Link } from '../../net/link'
import { makeDirectEnd } from '../../net/direct'
import { GuestPairer, type GuestStep } from '../../net/guestPairer'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import { NO_NETWORK_CURE } from '../connection/words'
import { UNREACHABLE_WORDS } from '../join/problems'
import PairingStage from './PairingStage.vue'
import { signalPaired, signalRead } from './signals'
import { useScanner } from './useScanner'
import { NO_NETWORK_WORDS, SCAN_PROBLEM_WORDS } from './words'

const props = defineProps<{ room: string | null }>()
const emit = defineEmits<{
  linked: [link: Link, room: string]
  joinLink: [text: string]
}>()

const STEP_WORDS: Record<GuestStep['is'], [heading: string, guidance: string]> = {
  preparing: ['Getting ready', 'Allow the camera if you are asked. It only reads a code.'],
  showing: [
    'Show this to anyone in the room',
    'They tap “Pair without internet”. Hold the screens face to face, a hand apart, until you hear a chime.',
  ],
  linking: ['Got their code', 'Connecting to the room…'],
  linked: ['Paired', 'Finding your seat…'],
  'no-network': ['Join the Wi-Fi first', 'Then come back here.'],
}

const step = shallowRef<GuestStep>({ is: 'preparing' })
const unreachable = ref(false)
const words = computed(() => STEP_WORDS[step.value.is])
const scanner = useScanner('user')
const pairer = new GuestPairer({
  makeEnd: makeDirectEnd,
  room: () => props.room,
  onStep(next) {
    step.value = next
    if (next.is !== 'linking') return
    unreachable.value = false
    signalRead()
  },
  onUnreachable: () => (unreachable.value = true),
  onLink(link, room) {
    signalPaired()
    emit('linked', link, room)
  },
})

let shown = true
/** The camera comes first, because its permission is what reveals this device's addresses. */
async function begin(): Promise<void> {
  await scanner.start()
  if (shown) await pairer.start()
}

/** A code made on another network names addresses that this device no longer has. */
function onNewNetwork(): void {
  if (step.value.is === 'showing' || step.value.is === 'no-network') void pairer.start()
}

function use(text: string): string | null {
  const problem = pairer.read(text)
  if (problem === 'join-link') emit('joinLink', text)
  return problem && SCAN_PROBLEM_WORDS[problem]
}

void begin()
addEventListener('online', onNewNetwork)
onScopeDispose(() => {
  shown = false
  removeEventListener('online', onNewNetwork)
  pairer.close()
})
</script>

<template>
  <PairingStage
    :scanner="scanner"
    :code="step.is === 'showing' ? step.code : null"
    :heading="words[0]"
    :guidance="words[1]"
    :use="use"
    @retry-camera="begin"
    @new-code="pairer.start()"
  >
    <template v-if="step.is === 'no-network'">
      <AppNotice tone="error">{{ NO_NETWORK_WORDS }}</AppNotice>
      <AppButton variant="primary" :icon="RefreshCw" @click="pairer.start()">Try again</AppButton>
    </template>
    <AppNotice v-else-if="unreachable" tone="error">
      {{ UNREACHABLE_WORDS }} Then show them this new code. {{ NO_NETWORK_CURE }}
    </AppNotice>
  </PairingStage>
</template>
