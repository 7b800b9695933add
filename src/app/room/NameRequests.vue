<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { steeredBy } from '../../session/match'
import AppButton from '../../ui/AppButton.vue'
import { steerer } from '../../ui/format'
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
    <strong v-if="first.was">{{
      t('people-wants-name', { was: first.was, name: first.name })
    }}</strong>
    <strong v-else>{{ t('people-wants-in', { name: first.name }) }}</strong>
    <template v-if="waiting.length > 1"
      >{{ ' ' }}{{ t('people-more-requests', { count: waiting.length - 1 }) }}</template
    >
    <template #actions>
      <AppButton size="small" variant="primary" @click="answer(true)">{{
        t(first.was ? 'people-allow' : 'people-let-in')
      }}</AppButton>
      <AppButton size="small" @click="answer(false)">{{ t('people-refuse') }}</AppButton>
    </template>
  </RoomNote>
  <RoomNote v-else-if="first" data-testid="name-request">
    {{ t('people-name-waits', steerer(steeredBy(room))) }}
  </RoomNote>
</template>
