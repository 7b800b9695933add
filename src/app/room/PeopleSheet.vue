<script setup lang="ts">
import { computed } from 'vue'
import type { Player } from '../../engine/player'
import type { Spectator } from '../../engine/roomView'
import AppSheet from '../../ui/AppSheet.vue'
import { confirm } from '../../ui/confirm'
import SwitchField from '../../ui/SwitchField.vue'
import type { RoomHandle } from '../../session/handle'
import AddLocalSeat from './AddLocalSeat.vue'
import GiveSeat from './GiveSeat.vue'
import PersonRow from './PersonRow.vue'
import RemoteButton from './RemoteButton.vue'
import RemoteHint from './RemoteHint.vue'
import { seatedPlayers, seatNotes, spectatorNote, spectatorsOf, takersOf } from './roomFacts'

const props = defineProps<{ open: boolean; handle: RoomHandle }>()
defineEmits<{ close: [] }>()

const { room, me } = props.handle
const players = computed(() => seatedPlayers(room.value))
const spectators = computed(() => spectatorsOf(room.value))

async function remove(person: Player | Spectator): Promise<void> {
  const isBot = 'kind' in person && person.kind === 'bot'
  const question = {
    title: `Remove ${person.name}?`,
    body: 'They lose their place and their points. Lock the room to keep them from joining anew.',
    action: 'Remove',
    danger: true,
  }
  if (isBot || (await confirm(question))) props.handle.command({ type: 'remove', id: person.id })
}
</script>

<template>
  <AppSheet :open="open" title="People" @update:open="$emit('close')">
    <div class="stack">
      <SwitchField
        v-if="me.steers"
        :model-value="room.locked"
        label="Lock the room"
        hint="Nobody new gets in. Those with a seat can still come back."
        @update:model-value="handle.command({ type: 'lock', locked: $event })"
      />
      <p v-if="players.length === 0" class="muted">Nobody has a seat yet.</p>
      <ul v-else aria-label="Players">
        <PersonRow
          v-for="player in players"
          :key="player.id"
          :name="player.name"
          :number="player.number"
          :notes="seatNotes(player, room, me)"
          :removable="me.steers && player.id !== me.seat && player.id !== room.hostSeat"
          @remove="remove(player)"
        >
          <template #tools><RemoteButton :handle="handle" :player="player" /></template>
          <GiveSeat
            v-if="me.steers && player.presence === 'dropped'"
            :player="player"
            :takers="takersOf(room)"
            @pick="handle.command({ type: 'giveSeat', seat: player.id, to: $event })"
          />
          <SwitchField
            v-else-if="me.steers && player.kind === 'local'"
            :model-value="player.sittingOut"
            :label="`${player.name} sits out`"
            @update:model-value="handle.command({ type: 'sitOut', out: $event, seat: player.id })"
          />
        </PersonRow>
      </ul>
      <RemoteHint v-if="me.hosts && !room.remote && takersOf(room).length > 0" />
      <template v-if="spectators.length > 0">
        <h3>Spectators</h3>
        <ul>
          <PersonRow
            v-for="spectator in spectators"
            :key="spectator.id"
            :name="spectator.name"
            :notes="[spectatorNote(spectator)]"
            :removable="me.steers"
            @remove="remove(spectator)"
          />
        </ul>
      </template>
      <AddLocalSeat v-if="me.steers" :handle="handle" />
    </div>
  </AppSheet>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>
