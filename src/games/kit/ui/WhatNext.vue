<script setup lang="ts">
import { inject } from 'vue'
import { t } from '../../../language/t'
import AppButton from '../../../ui/AppButton.vue'
import { steerer } from '../../../ui/format'
import WaitingLine from '../../../ui/WaitingLine.vue'
import type { Match } from '../../manifest'
import { IN_PROGRAMME } from './programme'

/** What follows a result, laid out by the parent. The slot replaces the "Play again" button. */
defineProps<{ match: Match; backLabel?: string }>()
const programme = inject(IN_PROGRAMME, null)
</script>

<template>
  <AppButton v-if="programme?.isOver" variant="primary" @click="programme.showTotals()">
    {{ t('kit-show-totals') }}
  </AppButton>
  <template v-else-if="match.steers">
    <slot
      ><AppButton variant="primary" @click="match.controls.again()">{{
        t('kit-play-again')
      }}</AppButton></slot
    >
    <AppButton @click="match.controls.end()">{{
      programme ? t('kit-end-match') : (backLabel ?? t('kit-to-lobby'))
    }}</AppButton>
  </template>
  <WaitingLine v-else>{{ t('kit-waiting-next', steerer(match.steeredBy)) }}</WaitingLine>
</template>
