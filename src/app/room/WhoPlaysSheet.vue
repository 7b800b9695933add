<script setup lang="ts">
import { computed } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { listNames } from '../../ui/format'
import type { RoomHandle } from '../../session/handle'

const props = defineProps<{ handle: RoomHandle }>()

const { question } = props.handle
/** Someone who comes back while the question is being read is not left out. */
const stillDropped = computed(() =>
  props.handle.room.value.players.filter(
    ({ id, presence }) =>
      presence === 'dropped' && question.value?.dropped.some((player) => player.id === id),
  ),
)
</script>

<template>
  <AppSheet
    :open="question !== null"
    title="Deal everyone in?"
    @update:open="question?.answer(null)"
  >
    <p v-if="stillDropped.length > 0">
      <strong>{{ listNames(stillDropped.map(({ name }) => name)) }}</strong>
      {{ stillDropped.length === 1 ? 'has' : 'have' }} dropped: a phone may be asleep or off the
      Wi-Fi. Anyone dealt in can play as soon as they are back.
    </p>
    <p v-else>Everyone is back.</p>
    <template #actions>
      <AppButton @click="question?.answer([])">Deal them in</AppButton>
      <AppButton
        v-if="stillDropped.length > 0"
        variant="primary"
        @click="question?.answer(stillDropped.map(({ id }) => id))"
      >
        Play without them
      </AppButton>
    </template>
  </AppSheet>
</template>
