<script setup lang="ts">
import { watch } from 'vue'
import { t } from '../../language/t'
import WaitingLine from '../../ui/WaitingLine.vue'
import { bad, good, type Finding } from '../connection/finding'
import { useScanner } from '../pairing/useScanner'
import ViewFinder from '../pairing/ViewFinder.vue'
import { readsOwnCode } from './checks'
import YesOrNo from './YesOrNo.vue'

const emit = defineEmits<{ done: [finding: Finding] }>()

const scanner = useScanner('user')
const camera = scanner.state
void scanner.start()
watch(camera, (now) => now.is === 'off' && emit('done', bad(`camera-${now.problem}`)), {
  immediate: true,
})

function judge(sees: boolean): Finding {
  if (!sees) return bad('test-camera-dark')
  if (!readsOwnCode()) return bad('test-camera-scrambled')
  return good('test-camera-good', pictureSize())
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
      {{ t('test-camera-hint') }}
    </p>
    <ViewFinder
      class="picture"
      :camera="camera"
      @read="emit('done', good('test-camera-read', pictureSize()))"
    />
    <YesOrNo
      v-if="camera.is === 'live'"
      :question="t('test-camera-question')"
      @answer="emit('done', judge($event))"
    />
    <WaitingLine v-else>{{ t('test-camera-allow') }}</WaitingLine>
  </div>
</template>

<style scoped>
.picture {
  align-self: center;
  width: min(100%, 0.3 * var(--screen-height));
}
</style>
