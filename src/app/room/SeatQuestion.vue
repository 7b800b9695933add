<script setup lang="ts">
import { computed } from 'vue'
import type { SeatId } from '../../engine/player'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { steeredBy } from '../../session/match'
import AppButton from '../../ui/AppButton.vue'
import { steerer } from '../../ui/format'
import RoomNote from './RoomNote.vue'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room, me } = handle

const own = computed(() => room.value.seatOffers.filter(({ to }) => to === me.value.id))
const claimed = computed(() => own.value.find(({ status }) => status === 'claimed'))
const asked = computed(() => own.value.filter(({ status }) => status === 'asking'))
const only = computed(() => (asked.value.length === 1 ? asked.value[0] : undefined))

function answer(seat: SeatId | null): void {
  handle.command({ type: 'claim', seat })
}
</script>

<template>
  <div role="status">
    <RoomNote v-if="claimed" data-testid="seat-question">
      {{ t('people-waiting-seat', { ...steerer(steeredBy(room)), seat: claimed.seatName }) }}
      <template #actions>
        <AppButton size="small" variant="quiet" @click="answer(null)">{{
          t('people-not-me')
        }}</AppButton>
      </template>
    </RoomNote>
    <RoomNote v-else-if="asked.length > 0" data-testid="seat-question">
      <strong v-if="only">{{ t('people-are-you', { seat: only.seatName }) }}</strong>
      <strong v-else>{{ t('people-are-you-one') }}</strong>
      {{ t(only ? 'people-that-dropped' : 'people-those-dropped') }}
      <template #actions>
        <AppButton
          v-for="{ seat, seatName } in asked"
          :key="seat"
          size="small"
          :variant="only ? 'primary' : 'secondary'"
          @click="answer(seat)"
        >
          {{ t('people-i-am', { seat: seatName }) }}
        </AppButton>
        <AppButton size="small" @click="answer(null)">{{ t('people-i-am-new') }}</AppButton>
      </template>
    </RoomNote>
  </div>
</template>
