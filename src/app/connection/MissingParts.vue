<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { copyText } from '../../device/share'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import { toast } from '../../ui/toast'
import { useMissingParts } from './useMissingParts'

const words = useMissingParts()

async function copy(): Promise<void> {
  if (await copyText(location.href)) toast(t('connection-copied'))
  else toast(t('connection-not-copied'), { tone: 'error' })
}
</script>

<template>
  <AppNotice v-if="words" tone="warning" data-testid="missing-parts">
    <p>{{ words }}</p>
    <AppButton size="small" :icon="Copy" @click="copy">{{ t('connection-copy-link') }}</AppButton>
  </AppNotice>
</template>
