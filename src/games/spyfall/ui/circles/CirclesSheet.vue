<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import type { Play } from '../play'
import CirclePanel from './CirclePanel.vue'

/** For someone who steers every circle from a phone. */
const { play } = defineProps<{ play: Play }>()
const { view } = play

const open = ref(false)
const awaitsHands = computed(
  () =>
    view.options.showOfHands &&
    view.circles.some(({ phase }, at) => phase.is === 'vote' && at !== view.circle),
)
</script>

<template>
  <AppButton size="small" :variant="awaitsHands ? 'primary' : undefined" @click="open = true">
    {{ t(awaitsHands ? 'spyfall-count-hands' : 'spyfall-circles') }}
  </AppButton>
  <AppSheet v-model:open="open" :title="t('spyfall-circles')">
    <CirclePanel v-for="(_, at) in view.circles" :key="at" :match="play.match" :at />
  </AppSheet>
</template>
