<script setup lang="ts">
import { Lock, Menu, QrCode, Users } from '@lucide/vue'
import { computed } from 'vue'
import type { GameManifest } from '../../games/manifest'
import AppButton from '../../ui/AppButton.vue'
import IconButton from '../../ui/IconButton.vue'
import PlayerToken from '../../ui/PlayerToken.vue'
import type { RoomHandle } from '../../session/handle'
import PauseButton from './PauseButton.vue'
import { ownPlayer } from './roomFacts'

const props = defineProps<{ handle: RoomHandle; manifest?: GameManifest }>()
defineEmits<{ open: [sheet: 'invite' | 'people' | 'menu'] }>()

const { room, me } = props.handle
const playing = computed(() => (room.value.match ? props.manifest : undefined))
const player = computed(() => ownPlayer(room.value, me.value))
</script>

<template>
  <PlayerToken v-if="player" :number="player.number" />
  <h1 tabindex="-1">{{ playing?.title ?? (room.ledger.finale ? 'The finale' : 'Lobby') }}</h1>
  <span v-if="!me.hosts && !me.seat" class="watching muted">Watching</span>
  <AppButton
    v-if="playing || room.ledger.finale"
    class="invite"
    variant="quiet"
    size="small"
    :icon="room.locked ? Lock : QrCode"
    aria-label="Invite"
    :title="`Room ${room.code}`"
    @click="$emit('open', 'invite')"
  >
    <span class="code display" aria-hidden="true">{{ room.code }}</span>
  </AppButton>
  <PauseButton v-if="me.steers" :handle="handle" />
  <IconButton :icon="Users" label="People" @click="$emit('open', 'people')" />
  <IconButton :icon="Menu" label="Menu" @click="$emit('open', 'menu')" />
</template>

<style scoped>
.watching {
  font-size: var(--text-s);
}

.invite :deep(svg.icon) {
  width: 1.375rem;
  height: 1.375rem;
}

.code {
  letter-spacing: 0.06em;
}

@media (max-width: 26rem) {
  .code {
    display: none;
  }
}
</style>
