<script setup lang="ts">
import { Copy, Lock, ScanLine, Share2, Wifi } from '@lucide/vue'
import { copyText, shareLink } from '../../device/share'
import { withoutIsolates } from '../../language/language'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import IconButton from '../../ui/IconButton.vue'
import PaperCard from '../../ui/PaperCard.vue'
import QrCode from '../../ui/QrCode.vue'
import { toast } from '../../ui/toast'

/** There is no link until the code is known to work. Its place is kept, so that nothing jumps. */
const props = defineProps<{ code: string; link: string | null; locked: boolean; pairs: boolean }>()
defineEmits<{ pair: [] }>()

async function copy(link: string): Promise<void> {
  if (await copyText(link)) toast(t('lobby-copied'))
  else toast(t('lobby-not-copied'), { tone: 'error' })
}

/** With no share sheet, the next best thing is a link ready to paste. */
async function share(link: string): Promise<void> {
  if (!(await shareLink(link, withoutIsolates(t('lobby-share-text', { code: props.code })))))
    await copy(link)
}
</script>

<template>
  <PaperCard class="card">
    <QrCode v-if="link" class="qr" :text="link" :label="t('lobby-qr')" />
    <div v-else class="qr to-come" />
    <p class="code">
      <span class="caption">{{ t('lobby-code') }}</span>
      <strong class="display"><slot /></strong>
    </p>
    <p v-if="locked" class="advice"><Lock aria-hidden="true" /> {{ t('lobby-locked') }}</p>
    <p v-else class="advice"><Wifi aria-hidden="true" /> {{ t('lobby-how-to-join') }}</p>
    <div class="link">
      <template v-if="link">
        <span class="address" dir="ltr" data-testid="join-link">{{ link }}</span>
        <IconButton :icon="Copy" :label="t('connection-copy-link')" @click="copy(link)" />
        <IconButton :icon="Share2" :label="t('lobby-share')" @click="share(link)" />
      </template>
      <span v-else class="coming">{{ t('lobby-link-coming') }}</span>
    </div>
    <AppButton v-if="pairs" class="pair" size="small" :icon="ScanLine" @click="$emit('pair')">
      {{ t('connection-pair') }}
    </AppButton>
  </PaperCard>
</template>

<style scoped>
.card {
  --code-size: 11.5cqw;
  display: grid;
  grid-template:
    'code code' auto
    'qr advice' 1fr
    'link link' auto
    'pair pair' auto / 40cqw minmax(0, 1fr);
  gap: 0 var(--space-3);
  padding: var(--space-4);
}

.qr {
  grid-area: qr;
  align-self: center;
  width: 100%;
  height: auto;
}

.to-come {
  aspect-ratio: 1;
  border: 2px dashed var(--line);
  border-radius: var(--radius-s);
}

.code {
  display: flex;
  grid-area: code;
  flex-wrap: wrap;
  justify-content: space-between;
  align-items: baseline;
  column-gap: var(--space-2);
  margin-bottom: var(--space-1);
}

.caption {
  color: var(--ink-muted);
  font-size: var(--text-xs);
  font-weight: 600;
  letter-spacing: 0.1em;
  text-transform: uppercase;
}

strong {
  font-size: var(--code-size);
  line-height: 1.1;
  letter-spacing: 0.03em;
  user-select: all;
}

.advice {
  grid-area: advice;
  align-self: center;
  font-size: max(var(--text-s), 2.2cqw);
  line-height: 1.3;
}

.advice svg {
  display: inline;
  width: 1.1em;
  height: 1.1em;
  vertical-align: -0.2em;
}

.link {
  display: flex;
  grid-area: link;
  align-items: center;
  min-height: var(--target);
}

.address,
.coming {
  flex: 1;
  min-width: 0;
  color: var(--ink-muted);
  font-size: max(var(--text-xs), 1.8cqw);
}

.address {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  user-select: all;
}

.pair {
  grid-area: pair;
}

@container invite (min-width: 27rem) {
  .card {
    --code-size: min(9cqw, 11vh);
    grid-template:
      'qr code' auto
      'qr advice' 1fr
      'qr link' auto
      'qr pair' auto / min(33cqw, 27vh) minmax(0, 1fr);
    column-gap: var(--space-5);
  }

  .code {
    display: grid;
    margin: 0;
  }

  .pair {
    justify-self: start;
  }
}
</style>
