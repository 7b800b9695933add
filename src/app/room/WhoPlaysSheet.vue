<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppSentence from '../../ui/AppSentence.vue'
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
    :title="t('room-deal-title')"
    @update:open="question?.answer(null)"
  >
    <p v-if="stillDropped.length > 0">
      <AppSentence message="room-deal-dropped" :parts="{ count: stillDropped.length }">
        <template #names
          ><strong>{{ listNames(stillDropped.map(({ name }) => name)) }}</strong></template
        >
      </AppSentence>
    </p>
    <p v-else>{{ t('room-deal-all-back') }}</p>
    <template #actions>
      <AppButton @click="question?.answer([])">{{ t('room-deal-in') }}</AppButton>
      <AppButton
        v-if="stillDropped.length > 0"
        variant="primary"
        @click="question?.answer(stillDropped.map(({ id }) => id))"
      >
        {{ t('room-deal-without') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
