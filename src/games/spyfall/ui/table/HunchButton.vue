<script setup lang="ts">
import { Search } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import { takesHunches } from '../../rules/state'
import { circlesOf, type Play } from '../play'
import PlayerChoices from '../PlayerChoices.vue'
import { circleName } from '../words'

const { play } = defineProps<{ play: Play }>()
const { view } = play

const open = ref(false)
const circles = computed(() =>
  [...circlesOf(view).entries()].filter(([, one]) => takesHunches(one)),
)
</script>

<template>
  <template v-if="view.hunches && circles.length > 0">
    <AppButton :icon="Search" @click="open = true">{{ t('spyfall-hunch') }}</AppButton>
    <AppSheet v-model:open="open" :title="t('spyfall-hunch')">
      <p class="muted">
        {{ t('spyfall-hunch-hint') }}
      </p>
      <PlayerChoices
        v-for="[at, { round }] in circles"
        :key="at"
        :play
        :legend="view.circles.length > 0 ? circleName(at) : t('spyfall-who-guess')"
        :seats="round.players"
        :pressed="view.hunches"
        @tap="play.send({ type: 'hunch', for: $event })"
      />
      <template #actions>
        <AppButton variant="primary" @click="open = false">{{ t('button-done') }}</AppButton>
      </template>
    </AppSheet>
  </template>
</template>
