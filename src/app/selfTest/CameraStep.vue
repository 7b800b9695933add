<script setup lang="ts">
import { watch } from 'vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import { bad, good, type Finding } from '../connection/finding'
import { useScanner } from '../pairing/useScanner'
import ViewFinder from '../pairing/ViewFinder.vue'
import { CAMERA_WORDS } from '../pairing/words'
import { readsOwnCode } from './checks'
import YesOrNo from './YesOrNo.vue'

const emit = defineEmits<{ done: [finding: Finding] }>()

const scanner = useScanner('user')
const camera = scanner.state
void scanner.start()
watch(camera, (now) => now.is === 'off' && emit('done', bad(CAMERA_WORDS[now.problem])), {
  immediate: true,
})

function judge(sees: boolean): Finding {
  if (!sees)
    return bad('The camera gives no picture. Close other apps that use it, or paste codes.')
  if (!readsOwnCode())
    return bad('This browser scrambles pictures. Turn off its fingerprint protection here.')
  return good('The camera gives a picture, and Parlour can read codes in one.', pictureSize())
}

function pictureSize(): string | undefined {
  const now = camera.value
  const picture = now.is === 'live' ? now.stream.getVideoTracks()[0]?.getSettings() : undefined
  return picture && `${picture.width} × ${picture.height}`
}
</script>

<template>
  <div class="stack">
    <p class="muted">
      Pairing reads a code with this camera. For the full test, hold any QR code up to it.
    </p>
    <ViewFinder
      class="picture"
      :camera="camera"
      @read="emit('done', good('The camera read a QR code.', pictureSize()))"
    />
    <YesOrNo
      v-if="camera.is === 'live'"
      question="Do you see a moving picture?"
      @answer="emit('done', judge($event))"
    />
    <WaitingLine v-else>Allow the camera if you are asked.</WaitingLine>
  </div>
</template>

<style scoped>
.picture {
  align-self: center;
  width: min(100%, 0.3 * var(--screen-height));
}
</style>
