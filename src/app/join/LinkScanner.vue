<script setup lang="ts">
import { Camera, SwitchCamera } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { readCode } from '../../engine/code'
import { t } from '../../language/t'
import { readPairingCode } from '../../net/pairingCode'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import { signalRead } from '../pairing/signals'
import { useScanner } from '../pairing/useScanner'
import { useScanProblem } from '../pairing/useScanProblem'
import ViewFinder from '../pairing/ViewFinder.vue'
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
    show('join-scan-foreign')
  } else show('join-scan-pairing')
}
</script>

<template>
  <ViewFinder class="picture" :camera="camera" @read="read" />
  <template v-if="camera.is === 'off'">
    <AppNotice tone="error">{{ t(`camera-${camera.problem}`) }}</AppNotice>
    <AppButton :icon="Camera" @click="scanner.start()">{{ t('camera-try') }}</AppButton>
  </template>
  <template v-else>
    <AppNotice v-if="problem" tone="error">{{ t(problem) }}</AppNotice>
    <p v-else class="muted">{{ t('join-scan-hint') }}</p>
    <AppButton :icon="SwitchCamera" @click="scanner.flip()">{{ t('camera-flip') }}</AppButton>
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
