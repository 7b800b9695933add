<script setup lang="ts">
import { computed } from 'vue'
import type { Player, SeatId } from '../../engine/player'
import type { SeatOffer, Spectator } from '../../engine/roomView'
import { t } from '../../language/t'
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
    title: t('people-remove-title', { name: person.name }),
    body: t(hasDevice ? 'people-remove-body-device' : 'people-remove-body'),
    action: t('button-remove'),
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
  toast(t('people-can-rejoin', { name }))
}

function giveSeat({ seat, to, dealAgain }: SeatOffer): void {
  props.handle.command({ type: 'giveSeat', seat, to, dealAgain })
}
</script>

<template>
  <AppSheet :open="open" :title="t('people-title')" @update:open="$emit('close')">
    <SeatRequests :handle="handle" />
    <div class="stack">
      <p v-if="players.length === 0" class="muted">{{ t('people-none') }}</p>
      <ul v-else :aria-label="t('people-players')">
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
            {{
              t(me.hosts && me.seat ? 'people-bring-here' : 'people-bring-elsewhere', {
                name: player.name,
              })
            }}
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
        <h3>{{ t('people-spectators') }}</h3>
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
        <h3>{{ t('people-removed') }}</h3>
        <ul :aria-label="t('people-removed')">
          <li v-for="{ id, name } in room.door.removed" :key="id" class="removed">
            <bdi>{{ name }}</bdi>
            <AppButton
              size="small"
              :aria-label="t('people-let-back-name', { name })"
              @click="letBack(id, name)"
            >
              {{ t('people-let-back') }}
            </AppButton>
          </li>
        </ul>
      </template>
      <AddLocalSeat v-if="me.steers || me.seat" :handle="handle" />
      <SwitchField
        v-if="me.steers"
        :model-value="room.locked"
        :label="t('people-lock')"
        :hint="t('people-lock-hint')"
        @update:model-value="handle.command({ type: 'lock', locked: $event })"
      />
      <SwitchField
        v-if="me.steers"
        :model-value="room.asksFirst"
        :label="t('people-ask-first')"
        :hint="t('people-ask-first-hint')"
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
