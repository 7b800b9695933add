<script setup lang="ts">
import { watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '../../language/t'
import { tabSeat } from '../../session/seats'
import PageFrame from '../../ui/PageFrame.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import { useSession } from '../session'
import FarewellScreen from './FarewellScreen.vue'
import OutsideScreen from './OutsideScreen.vue'
import RoomFrame from './RoomFrame.vue'

const router = useRouter()
const session = useSession()

// A guest's reload leads back to the seat. A host's leads home, where the room is offered back.
const seat = tabSeat()
if (session.state.is === 'idle' && seat?.heldAt) void session.join(seat)
watchEffect(() => {
  if (session.state.is === 'idle') void router.replace('/')
  // The Join screen says what is wrong and offers pairing, while the session keeps trying.
  else if (session.joining?.problem) void router.replace(`/join/${session.joining.request.code}`)
})
</script>

<template>
  <OutsideScreen v-if="session.handle?.me.value.outside" :handle="session.handle" />
  <RoomFrame v-else-if="session.handle" :handle="session.handle" />
  <FarewellScreen
    v-else-if="session.state.is === 'ended'"
    :reason="session.state.reason"
    @done="session.reset()"
  />
  <PageFrame v-else-if="session.joining" :title="t('room-one-moment')" back="/">
    <WaitingLine>{{ t('room-finding-seat') }}</WaitingLine>
  </PageFrame>
</template>
