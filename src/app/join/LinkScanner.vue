<script setup lang="ts">
import { Camera, SwitchCamera } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { readCode } from '../../engine/code'
import { readPairingCode } from '../../net/pairingCode'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import { signalRead } from '../pairing/signals'
import { useScanner } from '../pairing/useScanner'
import { useScanProblem } from '../pairing/useScanProblem'
import ViewFinder from '../pairing/ViewFinder.vue'
import { CAMERA_WORDS } from '../pairing/words'
import { scannedPage } from './scannedPage'

const emit = defineEmits<{ code: [code: string] }>()

const router = useRouter()
const scanner = useScanner('environment')
const camera = scanner.state
const { problem, show } = useScanProblem()
void scanner.start()

function read(text: string): void {
  const code = readCode(text)
  const page = scannedPage(router, text)
  if (page) {
    signalRead()
    void router.push(page)
  } else if (code) {
    signalRead()
    emit('code', code)
  } else if (readPairingCode(text) === 'foreign') {
    show('That is not a Parlour room. Scan the code on the host’s screen.')
  } else show('That code is for pairing. Close this, and tap “Pair without internet”.')
}
</script>

<template>
  <ViewFinder class="picture" :camera="camera" @read="read" />
  <template v-if="camera.is === 'off'">
    <AppNotice tone="error">{{ CAMERA_WORDS[camera.problem] }}</AppNotice>
    <AppButton :icon="Camera" @click="scanner.start()">Try the camera</AppButton>
  </template>
  <template v-else>
    <AppNotice v-if="problem" tone="error">{{ problem }}</AppNotice>
    <p v-else class="muted">Point the camera at the QR code on the host’s screen.</p>
    <AppButton :icon="SwitchCamera" @click="scanner.flip()">Flip camera</AppButton>
  </template>
</template>

<style scoped>
.picture {
  align-self: center;
  width: min(100%, calc(0.5 * var(--screen-height)));
}

p {
  text-align: center;
}
</style>
