<script setup lang="ts">
import { Lock, Maximize, Menu, Minimize, QrCode, Users, Wifi } from '@lucide/vue'
import { computed } from 'vue'
import { useFullScreen } from '../../device/fullScreen'
import type { GameManifest } from '../../games/manifest'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import IconButton from '../../ui/IconButton.vue'
import PlayerToken from '../../ui/PlayerToken.vue'
import type { RoomHandle } from '../../session/handle'
import BarTitle from './BarTitle.vue'
import PauseButton from './PauseButton.vue'
import { ownPlayer } from './roomFacts'

const props = defineProps<{ handle: RoomHandle; manifest?: GameManifest }>()
defineEmits<{ open: [sheet: 'invite' | 'people' | 'menu' | 'wifi'] }>()

const { room, me } = props.handle
const playing = computed(() => (room.value.match ? props.manifest : undefined))
const title = computed(() => {
  const { match, lesson, ledger } = room.value
  return (
    ((match || lesson !== null) && props.manifest?.title) ||
    t(ledger.finale ? 'room-finale' : 'room-lobby')
  )
})
const player = computed(() => ownPlayer(room.value, me.value))
const fullScreen = useFullScreen()
</script>

<template>
  <PlayerToken v-if="player" :number="player.number" />
  <BarTitle :title />
  <span v-if="!me.hosts && !me.seat" class="watching muted">{{ t('room-watching') }}</span>
  <AppButton
    v-if="playing || room.ledger.finale"
    class="invite"
    variant="quiet"
    size="small"
    :icon="room.locked ? Lock : QrCode"
    :aria-label="t('room-invite')"
    :title="t('room-title', { code: room.code })"
    @click="$emit('open', 'invite')"
  >
    <span class="code display" dir="ltr" aria-hidden="true">{{ room.code }}</span>
  </AppButton>
  <IconButton
    v-else-if="!me.seat"
    :icon="Wifi"
    :label="t('lobby-wifi')"
    @click="$emit('open', 'wifi')"
  />
  <IconButton
    v-if="!me.seat && fullScreen"
    class="full"
    :icon="fullScreen.on.value ? Minimize : Maximize"
    :label="t(fullScreen.on.value ? 'room-leave-full-screen' : 'room-full-screen')"
    @click="fullScreen.toggle()"
  />
  <PauseButton v-if="me.steers" :handle="handle" />
  <IconButton :icon="Users" :label="t('people-title')" @click="$emit('open', 'people')" />
  <IconButton :icon="Menu" :label="t('room-menu')" @click="$emit('open', 'menu')" />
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
  :root[data-large] .invite.app-button {
    min-height: var(--target);
    padding: 0;
  }

  :root[data-large] .player-token,
  .code,
  .full.icon-button {
    display: none;
  }
}
</style>
