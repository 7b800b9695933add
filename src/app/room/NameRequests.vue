<script setup lang="ts">
import { computed } from 'vue'
import type { RoomHandle } from '../../session/handle'
import { steeredBy } from '../../session/match'
import AppButton from '../../ui/AppButton.vue'
import RoomNote from './RoomNote.vue'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room } = handle

/** One at a time, so that the game stays in sight. Someone who claims a seat is asked about there. */
const waiting = computed(() =>
  (room.value.door?.waiting ?? []).filter(
    ({ id }) => !room.value.seatOffers.some(({ to, status }) => to === id && status === 'claimed'),
  ),
)
const first = computed(() => waiting.value[0])

function answer(accept: boolean): void {
  const { id, name } = first.value ?? {}
  if (id && name) handle.command({ type: 'answerName', id, name, accept })
}
</script>

<template>
  <RoomNote v-if="first?.name" :key="`${first.id} ${first.name}`" data-testid="name-request">
    <strong v-if="first.was"
      ><bdi>{{ first.was }}</bdi> wants to be <bdi>{{ first.name }}</bdi>.</strong
    >
    <strong v-else
      ><bdi>{{ first.name }}</bdi> wants to come in.</strong
    >
    <template v-if="waiting.length > 1">{{ ' ' }}{{ waiting.length - 1 }} more to answer.</template>
    <template #actions>
      <AppButton size="small" variant="primary" @click="answer(true)">{{
        first.was ? 'Allow' : 'Let in'
      }}</AppButton>
      <AppButton size="small" @click="answer(false)">Refuse</AppButton>
    </template>
  </RoomNote>
  <RoomNote v-else-if="first" data-testid="name-request">
    A name is waiting for an answer on <bdi>{{ steeredBy(room) }}</bdi>’s phone.
  </RoomNote>
</template>
