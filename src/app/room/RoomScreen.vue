<script setup lang="ts">
import { onScopeDispose } from 'vue'
import PageFrame from '../../ui/PageFrame.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import { resumeSeat } from '../join/resume'
import FarewellScreen from './FarewellScreen.vue'
import RoomFrame from './RoomFrame.vue'
import { useRoom } from './store'

const room = useRoom()
let shown = true
onScopeDispose(() => (shown = false))

// A guest's reload leads back to the seat. A host's leads home, where the room is offered back.
if (!room.handle) {
  void resumeSeat().then((resumed) => {
    if (!resumed && shown) room.exit()
  })
}
</script>

<template>
  <PageFrame v-if="!room.handle" title="One moment" back="/">
    <WaitingLine>Finding your seat…</WaitingLine>
  </PageFrame>
  <FarewellScreen
    v-else-if="room.handle.state.value.is === 'ended' && !room.leaving"
    :reason="room.handle.state.value.reason"
    @done="room.exit()"
  />
  <RoomFrame v-else :handle="room.handle" @leave="room.askToLeave()" />
</template>
