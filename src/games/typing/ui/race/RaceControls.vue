<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import GoOnButton from '../../../kit/ui/GoOnButton.vue'
import WhatNext from '../../../kit/ui/WhatNext.vue'
import type { TypingMatch } from '../match'
import PlayAgain from '../result/PlayAgain.vue'
import { finishNow } from './finishNow'

const { match } = defineProps<{ match: TypingMatch }>()

const phase = computed(() => match.view.value.phase)
const shared = Object.keys(match.view.value.lanes).length > 1
const save = async (): Promise<void> => (await import('./attemptsCsv')).saveAttempts(match)
</script>

<template>
  <GoOnButton v-if="phase === 'ready'" :match @click="match.send({ type: 'startNow' })">
    {{ t('typing-start-now') }}
  </GoOnButton>
  <GoOnButton v-else-if="phase === 'racing'" :match @click="finishNow(match)">{{
    t('typing-finish')
  }}</GoOnButton>
  <WhatNext v-else :match :back-label="t('typing-to-lobby')">
    <PlayAgain :label="t('typing-race-again')" :shared @again="match.controls.again()" />
  </WhatNext>
  <AppButton v-if="match.view.value.attempts" :icon="Download" @click="save">
    {{ t('typing-save-attempts') }}
  </AppButton>
</template>
