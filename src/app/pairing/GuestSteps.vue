<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { computed, onScopeDispose, ref, shallowRef } from 'vue'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import type { Link } from '../../net/link'
import { makeDirectEnd } from '../../net/direct'
import { GuestPairer, type GuestStep } from '../../net/guestPairer'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import PairingStage from './PairingStage.vue'
import { signalPaired, signalRead } from './signals'
import { useScanner } from './useScanner'

const props = defineProps<{ room: string | null }>()
const emit = defineEmits<{
  linked: [link: Link, room: string]
  joinLink: [text: string]
}>()

const STEP_WORDS: Record<GuestStep['is'], [heading: PlainId, guidance: PlainId]> = {
  preparing: ['pairing-preparing', 'pairing-preparing-how'],
  showing: ['pairing-show', 'pairing-show-how'],
  linking: ['pairing-got-code', 'pairing-linking'],
  linked: ['pairing-linked', 'room-finding-seat'],
  'no-network': ['pairing-wifi-first', 'pairing-wifi-first-how'],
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

function use(text: string): PlainId | null {
  const problem = pairer.read(text)
  if (problem === 'join-link') emit('joinLink', text)
  return problem && `scanned-${problem}`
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
    :heading="t(words[0])"
    :guidance="t(words[1])"
    :use="use"
    @retry-camera="begin"
    @new-code="pairer.start()"
  >
    <template v-if="step.is === 'no-network'">
      <AppNotice tone="error">
        {{ t('pairing-no-network') }} {{ t('connection-no-network-cure') }}
      </AppNotice>
      <AppButton variant="primary" :icon="RefreshCw" @click="pairer.start()">{{
        t('button-try-again')
      }}</AppButton>
    </template>
    <AppNotice v-else-if="unreachable" tone="error">
      {{ t('connection-unreachable') }} {{ t('pairing-show-new') }}
      {{ t('connection-no-network-cure') }}
    </AppNotice>
  </PairingStage>
</template>
