<script setup lang="ts">
import { Search } from '@lucide/vue'
import { computed, ref } from 'vue'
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
    <AppButton :icon="Search" @click="open = true">Name the spy</AppButton>
    <AppSheet v-model:open="open" title="Name the spy">
      <p class="muted">
        Nobody sees this until the result, and it scores nothing. You can change your mind until the
        first vote ends.
      </p>
      <PlayerChoices
        v-for="[at, { round }] in circles"
        :key="at"
        :play
        :legend="view.circles.length > 0 ? circleName(at) : 'Who is the spy?'"
        :seats="round.players"
        :pressed="view.hunches"
        @tap="play.send({ type: 'hunch', for: $event })"
      />
      <template #actions>
        <AppButton variant="primary" @click="open = false">Done</AppButton>
      </template>
    </AppSheet>
  </template>
</template>
