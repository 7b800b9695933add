<script setup lang="ts">
import { Camera, CameraOff } from '@lucide/vue'
import { onScopeDispose, useTemplateRef, watchPostEffect } from 'vue'
import type { CameraState } from '../../device/camera'
import { watchForQr } from '../../device/qrReader'

const props = defineProps<{ camera: CameraState }>()
const emit = defineEmits<{ read: [text: string] }>()

const video = useTemplateRef('video')
let stopWatching: (() => void) | undefined

watchPostEffect(() => {
  stopWatching?.()
  if (!video.value || props.camera.is !== 'live') return
  video.value.srcObject = props.camera.stream
  // iOS in low-power mode ignores `autoplay`. A refusal here means that the stream has ended.
  video.value.play().catch(() => undefined)
  stopWatching = watchForQr(video.value, (text) => emit('read', text))
})
onScopeDispose(() => stopWatching?.())
</script>

<template>
  <div class="viewfinder" data-testid="viewfinder" :data-camera="camera.is" aria-hidden="true">
    <template v-if="camera.is === 'live'">
      <video ref="video" :class="{ mirrored: camera.mirrored }" autoplay muted playsinline />
      <svg class="corners" viewBox="0 0 100 100">
        <path d="M12 28V12h16M72 12h16v16M88 72v16H72M28 88H12V72" />
      </svg>
    </template>
    <component :is="camera.is === 'off' ? CameraOff : Camera" v-else class="sign" />
  </div>
</template>

<style scoped>
.viewfinder {
  position: relative;
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
}

video,
.corners {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.mirrored {
  scale: -1 1;
}

.corners {
  fill: none;
  stroke: var(--paper);
  stroke-width: 3px;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.corners path {
  vector-effect: non-scaling-stroke;
}

.sign {
  width: 35%;
  height: 35%;
  color: var(--text-muted);
  stroke-width: 1.25;
}
</style>
