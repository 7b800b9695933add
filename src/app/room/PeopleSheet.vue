<script setup lang="ts">
import { computed } from 'vue'
import type { Player, SeatId } from '../../engine/player'
import type { SeatOffer, Spectator } from '../../engine/roomView'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { confirm } from '../../ui/confirm'
import SwitchField from '../../ui/SwitchField.vue'
import { toast } from '../../ui/toast'
import type { RoomHandle } from '../../session/handle'
import AddLocalSeat from './AddLocalSeat.vue'
import GiveSeat from './GiveSeat.vue'
import PersonRow from './PersonRow.vue'
import RemoteButton from './RemoteButton.vue'
import RemoteHint from './RemoteHint.vue'
import { hasGuests, seatedPlayers, seatNotes, spectatorNote, spectatorsOf } from './roomFacts'
import SeatOptions from './SeatOptions.vue'
import SeatRequests from './SeatRequests.vue'

const props = defineProps<{ open: boolean; handle: RoomHandle }>()
defineEmits<{ close: [] }>()

const { room, me } = props.handle
const players = computed(() => seatedPlayers(room.value))
const spectators = computed(() => spectatorsOf(room.value))

async function remove(person: Player | Spectator): Promise<void> {
  const isBot = 'kind' in person && person.kind === 'bot'
  const hasDevice = !('kind' in person) || person.kind === 'device'
  const question = {
    title: `Remove ${person.name}?`,
    body: `They lose their place${hasDevice ? ', and stay out until you let them back' : ''}. Any points stay on the evening’s table.`,
    action: 'Remove',
    danger: true,
  }
  if (!isBot && !(await confirm(question))) return
  const { id } = person
  props.handle.command(me.value.steers ? { type: 'remove', id } : { type: 'leave', seat: id })
}

function hasOptions({ id, kind }: Player): boolean {
  return kind !== 'bot' && (me.value.steers || me.value.carries.includes(id))
}

function letBack(id: SeatId, name: string): void {
  props.handle.command({ type: 'letBack', id })
  toast(`${name} can join again.`)
}

function giveSeat({ seat, to, dealAgain }: SeatOffer): void {
  props.handle.command({ type: 'giveSeat', seat, to, dealAgain })
}
</script>

<template>
  <AppSheet :open="open" title="People" @update:open="$emit('close')">
    <SeatRequests :handle="handle" />
    <div class="stack">
      <p v-if="players.length === 0" class="muted">Nobody has a seat yet.</p>
      <ul v-else aria-label="Players">
        <PersonRow
          v-for="player in players"
          :key="player.id"
          :name="player.name"
          :number="player.number"
          :notes="seatNotes(player, room, me)"
          :editable="me.steers && player.id !== me.seat && player.id !== room.hostSeat"
          :removable="me.carries.includes(player.id)"
          @rename="handle.command({ type: 'renamePlayer', id: player.id, name: $event })"
          @remove="remove(player)"
        >
          <template #tools><RemoteButton :handle="handle" :player="player" /></template>
          <AppButton
            v-if="me.steers && player.presence === 'dropped' && player.kind === 'local'"
            class="bring"
            size="small"
            @click="handle.command({ type: 'bringSeat', id: player.id })"
          >
            Seat {{ player.name }} on {{ me.hosts && me.seat ? 'this' : 'another' }} device
          </AppButton>
          <GiveSeat
            v-if="me.steers && player.presence === 'dropped'"
            :player="player"
            :offers="room.seatOffers.filter(({ seat }) => seat === player.id)"
            @pick="giveSeat"
          />
          <template v-if="hasOptions(player)" #options><SeatOptions :handle :player /></template>
        </PersonRow>
      </ul>
      <RemoteHint v-if="me.hosts && !room.remote && hasGuests(room)" />
      <template v-if="spectators.length > 0">
        <h3>Spectators</h3>
        <ul>
          <PersonRow
            v-for="spectator in spectators"
            :key="spectator.id"
            :name="spectator.name"
            :notes="[spectatorNote(spectator, room)]"
            :editable="me.steers && spectator.id !== room.hostSeat"
            @rename="handle.command({ type: 'renamePlayer', id: spectator.id, name: $event })"
            @remove="remove(spectator)"
          />
        </ul>
      </template>
      <template v-if="room.door?.removed.length">
        <h3>Removed</h3>
        <ul aria-label="Removed">
          <li v-for="{ id, name } in room.door.removed" :key="id" class="removed">
            <bdi>{{ name }}</bdi>
            <AppButton size="small" :aria-label="`Let ${name} back`" @click="letBack(id, name)">
              Let back
            </AppButton>
          </li>
        </ul>
      </template>
      <AddLocalSeat v-if="me.steers || me.seat" :handle="handle" />
      <SwitchField
        v-if="me.steers"
        :model-value="room.locked"
        label="Lock the room"
        hint="Nobody new gets in. Those with a seat can still come back."
        @update:model-value="handle.command({ type: 'lock', locked: $event })"
      />
      <SwitchField
        v-if="me.steers"
        :model-value="room.asksFirst"
        label="Ask before seating"
        hint="Nobody else sees a new name until you allow it."
        @update:model-value="handle.command({ type: 'askFirst', on: $event })"
      />
    </div>
  </AppSheet>
</template>

<style scoped>
.bring {
  margin-bottom: var(--space-2);
}

ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
.removed {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
  padding-block: var(--space-1);
  overflow-wrap: anywhere;
}
</style>
