<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { useWakeLock } from '../../device/wakeLock'
import { joinLink } from '../../engine/code'
import AppSheet from '../../ui/AppSheet.vue'
import ConnectionBanner from '../connection/ConnectionBanner.vue'
import type { JoinedHandle } from './joined'
import { hostedNet } from '../hosting/hostedNet'
import InviteCard from '../lobby/InviteCard.vue'
import LobbyScreen from '../lobby/LobbyScreen.vue'
import { findManifest } from '../manifests'
import { useRoomAnnouncements } from './announcements'
import GameStage from './GameStage.vue'
import MatchScreen from './MatchScreen.vue'
import PauseBanner from './PauseBanner.vue'
import PeopleSheet from './PeopleSheet.vue'
import PlayFrame from './PlayFrame.vue'
import { useRefusalToasts } from './refusals'
import ResumeCountdown from './ResumeCountdown.vue'
import RoomBar from './RoomBar.vue'
import RoomMenu from './RoomMenu.vue'
import { isPaused } from './roomFacts'

const HostPairing = defineAsyncComponent(() => import('../pairing/HostPairing.vue'))
const WhoPlaysSheet = defineAsyncComponent(() => import('../hosting/WhoPlaysSheet.vue'))

type Sheet = 'invite' | 'people' | 'menu' | 'pairing'

const props = defineProps<{ handle: JoinedHandle }>()
defineEmits<{ leave: [] }>()

const { room, me, match } = props.handle
const manifest = computed(() => findManifest(room.value.game))
const link = computed(
  () => hostedNet.value?.joinUrl.value ?? joinLink(location.href, room.value.code),
)
const invite = computed(() => ({
  code: room.value.code,
  link: link.value,
  locked: room.value.locked,
  reach: hostedNet.value?.reach.value,
}))

const sheet = ref<Sheet | null>(null)
function close(which: Sheet): void {
  if (sheet.value === which) sheet.value = null
}

// A new game must not start behind a sheet.
watch(match, () => (sheet.value = null))

const { refused: mayDoze } = useWakeLock()
useRefusalToasts(props.handle)
useRoomAnnouncements(room)
</script>

<template>
  <PlayFrame>
    <template #bar>
      <RoomBar :handle="handle" :manifest="manifest" @open="sheet = $event" />
    </template>
    <template #banners>
      <ConnectionBanner v-if="!me.host" />
      <PauseBanner v-if="isPaused(room)" :is-host="me.host" />
    </template>

    <template v-if="match && manifest">
      <GameStage v-slot="{ screens }" :key="`${match.id} ${match.seat}`" :manifest="manifest">
        <MatchScreen :match="match" :screens="screens" />
      </GameStage>
      <ResumeCountdown :handle="handle" />
    </template>
    <LobbyScreen v-else :handle="handle" :may-doze="mayDoze" @people="sheet = 'people'">
      <InviteCard v-bind="invite" in-lobby @pair="sheet = 'pairing'" />
    </LobbyScreen>

    <AppSheet :open="sheet === 'invite'" title="Invite someone" @update:open="close('invite')">
      <InviteCard v-bind="invite" @pair="sheet = 'pairing'" />
    </AppSheet>
    <PeopleSheet :open="sheet === 'people'" :handle="handle" @close="close('people')" />
    <RoomMenu
      :open="sheet === 'menu'"
      :handle="handle"
      @close="close('menu')"
      @leave="$emit('leave')"
    />
    <template v-if="hostedNet">
      <HostPairing :open="sheet === 'pairing'" :net="hostedNet" @update:open="close('pairing')" />
      <WhoPlaysSheet :handle="handle" />
    </template>
  </PlayFrame>
</template>
