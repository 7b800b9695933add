<script setup lang="ts">
import { QrCode } from '@lucide/vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { confirm } from '../../../../ui/confirm'
import type { Play } from '../play'

/** Before a round begins: to codes, to new ones, or back from them. Each deals the round again. */
const { play } = defineProps<{ play: Play }>()
const { view } = play

async function renew(): Promise<void> {
  const round = view.round.number
  const question = {
    title: t('spyfall-renew-title'),
    body: t('spyfall-renew-body'),
    action: t('spyfall-renew'),
  }
  if (await confirm(question)) play.send({ type: 'sendCards', round })
}
</script>

<template>
  <template v-if="play.match.steers && view.phase.is === 'reveal'">
    <AppButton
      v-if="!view.deck"
      size="small"
      :icon="QrCode"
      @click="play.send({ type: 'sendCards' })"
    >
      {{ t('spyfall-send-cards') }}
    </AppButton>
    <AppButton
      v-else-if="view.deck.waiting.length > 0"
      size="small"
      variant="quiet"
      @click="play.send({ type: 'dropCodes' })"
    >
      {{ t('spyfall-drop-codes') }}
    </AppButton>
    <AppButton v-else :icon="QrCode" @click="renew">{{ t('spyfall-new-codes') }}</AppButton>
  </template>
</template>
