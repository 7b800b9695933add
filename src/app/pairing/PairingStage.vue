<script setup lang="ts">
import { Camera, ClipboardPaste, Copy, LifeBuoy, RefreshCw, SwitchCamera } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { copyText } from '../../device/share'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import { leadsToMobileOnly } from '../../net/pairingCode'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppSentence from '../../ui/AppSentence.vue'
import QrCode from '../../ui/QrCode.vue'
import { toast } from '../../ui/toast'
import ConnectionCheck from '../connection/ConnectionCheck.vue'
import PasteCode from './PasteCode.vue'
import type { Scanner } from './useScanner'
import { useScanProblem } from './useScanProblem'
import ViewFinder from './ViewFinder.vue'

const props = defineProps<{
  scanner: Scanner
  /** This device's own code. Without one, the camera's picture takes its place. */
  code: string | null
  /** The code holds the host’s addresses, and this device only shows it. */
  passesOn?: boolean
  heading: string
  guidance: string
  /** Takes the other device's code, and gives what is wrong with it, or null. */
  use: (text: string, from: 'camera' | 'paste') => PlainId | null
}>()
defineEmits<{ retryCamera: []; newCode: [] }>()

const camera = props.scanner.state
const { problem, show } = useScanProblem()
const pasting = ref(false)
const checking = ref(false)
const copyFailed = ref(false)
const paste = useTemplateRef('paste')
/** A few Wi-Fi networks hand out the same addresses as a mobile one. */
const isSureOfWifi = ref(false)
const onMobileData = computed(
  () => props.code !== null && !isSureOfWifi.value && leadsToMobileOnly(props.code),
)
const shownCode = computed(() => (onMobileData.value ? null : props.code))

watch(
  () => props.code,
  () => show(null),
)

function openPaste(): void {
  pasting.value = true
  paste.value?.focus()
}

async function copy(code: string): Promise<void> {
  copyFailed.value = !(await copyText(code))
  if (!copyFailed.value) toast(t('pairing-copied'))
}
</script>

<template>
  <div class="stage" :class="{ 'has-code': shownCode }">
    <div v-if="shownCode" class="code" data-testid="pairing-code" :data-code="shownCode">
      <QrCode :text="shownCode" :label="t('pairing-qr')" />
    </div>
    <div class="side">
      <ViewFinder class="camera" :camera="camera" @read="show(use($event, 'camera'))" />
      <div class="words">
        <div role="status">
          <h3>{{ onMobileData ? t('pairing-mobile-title') : heading }}</h3>
          <p v-if="!problem && !onMobileData" class="muted">{{ guidance }}</p>
        </div>
        <p v-if="problem" class="problem" role="alert">{{ t(problem) }}</p>
      </div>
      <div class="more">
        <template v-if="onMobileData">
          <AppNotice tone="error">
            {{ t(passesOn ? 'pairing-mobile-host' : 'pairing-mobile-own') }}
            {{ t('connection-mobile-cure') }} {{ t('connection-no-network-cure') }}
          </AppNotice>
          <div class="row spread">
            <AppButton variant="primary" :icon="RefreshCw" @click="$emit('newCode')">
              {{ t('button-try-again') }}
            </AppButton>
            <AppButton variant="quiet" @click="isSureOfWifi = true">{{
              t('pairing-show-anyway')
            }}</AppButton>
          </div>
        </template>
        <slot v-else />
        <AppNotice v-if="camera.is === 'off'" tone="error">
          {{ t(`camera-${camera.problem}`) }}
        </AppNotice>
        <div class="tools row spread">
          <AppButton
            v-if="camera.is === 'off'"
            size="small"
            :icon="Camera"
            @click="$emit('retryCamera')"
          >
            {{ t('camera-try') }}
          </AppButton>
          <AppButton v-else size="small" :icon="SwitchCamera" @click="scanner.flip()">
            {{ t('camera-flip') }}
          </AppButton>
          <AppButton v-if="shownCode" size="small" :icon="Copy" @click="copy(shownCode)">{{
            t('pairing-copy')
          }}</AppButton>
          <AppButton size="small" :icon="ClipboardPaste" @click="openPaste">{{
            t('pairing-paste')
          }}</AppButton>
          <AppButton size="small" :icon="LifeBuoy" @click="checking = true">{{
            t('pairing-help')
          }}</AppButton>
        </div>
        <p v-if="shownCode && copyFailed">
          <AppSentence message="pairing-not-copied">
            <template #code
              ><code dir="ltr">{{ code }}</code></template
            >
          </AppSentence>
        </p>
        <PasteCode v-if="pasting" ref="paste" :use="(text) => use(text, 'paste')" />
      </div>
    </div>
    <ConnectionCheck v-if="checking" v-model:open="checking" />
  </div>
</template>

<style scoped>
.stage {
  --picture: min(100%, max(calc(0.48 * var(--screen-height)), 15rem));
  display: grid;
  grid-template: 'picture picture' auto 'words words' auto 'more more' 1fr / auto 1fr;
  gap: var(--space-3);
}

.has-code {
  grid-template-areas: 'picture picture' 'camera words' 'more more';
}

.side {
  display: contents;
}

.code,
.camera {
  grid-area: picture;
  place-self: start center;
  width: var(--picture);
}

.has-code .camera {
  grid-area: camera;
  width: clamp(4.5rem, 22vw, 7rem);
}

.words {
  grid-area: words;
  min-width: 0;
}

h3 {
  font: 650 var(--text-l) / 1.25 var(--font-display);
}

.words p {
  margin-top: var(--space-1);
  font-size: var(--text-s);
}

.problem {
  color: var(--danger);
  font-weight: 600;
}

.more {
  display: grid;
  grid-area: more;
  align-content: start;
  gap: var(--space-3);
}

.tools {
  gap: var(--space-2);
}

code {
  font-family: var(--font-mono);
  overflow-wrap: anywhere;
  -webkit-user-select: all;
  user-select: all;
}

@media (min-width: 40rem) and (orientation: landscape) {
  .stage {
    --picture: min(26rem, 42vw, var(--screen-height) - 7rem);
    grid-template: 'picture words words' auto 'picture more more' 1fr / auto auto 1fr;
  }

  .has-code {
    grid-template-areas: 'picture camera words' 'picture more more';
  }

  .code,
  .stage:not(.has-code) .camera {
    margin-inline-end: var(--space-2);
  }
}
</style>
