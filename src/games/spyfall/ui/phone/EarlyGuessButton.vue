<script setup lang="ts">
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { confirm } from '../../../../ui/confirm'
import type { Play } from '../play'

const { play } = defineProps<{ play: Play }>()

async function guessEarly(): Promise<void> {
  const round = play.view.round.number
  const sure = await confirm({
    title: t('spyfall-early-title'),
    body: t('spyfall-early-body'),
    action: t('spyfall-early-action'),
  })
  if (sure) play.send({ type: 'guessEarly', round })
}
</script>

<template>
  <AppButton @click="guessEarly">{{ t('spyfall-early') }}</AppButton>
</template>
