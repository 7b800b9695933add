<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { appAddress } from '../../device/address'
import { useWakeLock } from '../../device/wakeLock'
import { joinLink } from '../../engine/code'
import { presenceOf } from '../../engine/roomView'
import AfterFrames from '../../games/kit/ui/AfterFrames.vue'
import { findManifest } from '../../games/manifests'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import ConnectionBanner from '../connection/ConnectionBanner.vue'
import { useKeptEvening } from '../evening/pastEvenings'
import { useRulingToasts } from '../evening/rulings'
import { useKnownGames } from '../lesson/known'
import { useTableLanguage } from '../language/useTableLanguage'
import LessonScreen from '../lesson/LessonScreen.vue'
import InviteCard from '../lobby/InviteCard.vue'
import LobbyScreen from '../lobby/LobbyScreen.vue'
import WifiCard from '../lobby/WifiCard.vue'
import WifiSheet from '../lobby/WifiSheet.vue'
import type { Wifi } from '../lobby/wifi'
import MoveNotes from '../moving/MoveNotes.vue'
import MoveQuestion from '../moving/MoveQuestion.vue'
import MoveSheet from '../moving/MoveSheet.vue'
import { useInterval } from '../programme/interval'
import IntervalScreen from '../programme/IntervalScreen.vue'
import { useSession } from '../session'
import { useRoomAnnouncements } from './announcements'
import GameStage from './GameStage.vue'
import { useKeepsakes } from './keepsakes'
import PairAgainNote from './PairAgainNote.vue'
import PauseBanner from './PauseBanner.vue'
import PeopleSheet from './PeopleSheet.vue'
import PlayFrame from './PlayFrame.vue'
import { useRefusalToasts } from './refusals'
import ResumeCountdown from './ResumeCountdown.vue'
import RoomBar from './RoomBar.vue'
import RoomMenu from './RoomMenu.vue'
import SeatQuestion from './SeatQuestion.vue'
import SeatRequests from './SeatRequests.vue'
import { useSensing } from './sensing'
import { useStock } from './stock'
import UpdateNotice from './UpdateNotice.vue'
import WhoPlaysSheet from './WhoPlaysSheet.vue'

const UsherSheet = defineAsyncComponent(() => import('../pairing/UsherSheet.vue'))
const GuestPairing = defineAsyncComponent(() => import('../pairing/GuestPairing.vue'))
const ProgrammeSheet = defineAsyncComponent(() => import('../programme/ProgrammeSheet.vue'))
const GiftNote = defineAsyncComponent(() => import('../gifts/GiftNote.vue'))
const GiftSheet = defineAsyncComponent(() => import('../gifts/GiftSheet.vue'))
const FinaleScreen = defineAsyncComponent(() => import('../finale/FinaleScreen.vue'))

type Sheet = 'invite' | 'people' | 'menu' | 'programme' | 'gifts' | 'pairing' | 'finding' | 'wifi'

const props = defineProps<{ handle: RoomHandle }>()
const session = useSession()
const { room, me, match, connected } = props.handle
const manifest = computed(() => findManifest(room.value.game))
const matchId = computed(() => room.value.match?.id)
const invite = computed(() => ({
  code: room.value.code,
  link: session.door?.joinUrl.value ?? joinLink(appAddress(), room.value.code),
  locked: room.value.locked,
  reach: room.value.reach,
  hosts: me.value.hosts,
  pairs: connected.value,
}))
/** They may have carried on without this host. */
const hasLostStandIns = computed(
  () =>
    me.value.hosts &&
    room.value.helm.standIns.some(({ id }) => presenceOf(room.value, id) === 'dropped'),
)
const { wish } = session
session.wish = {}
const sheet = ref<Sheet | null>(wish.onePhone ? 'people' : null)
/** In memory only. */
const wifi = ref<Wifi | null>(null)
const inInterval = useInterval(room)
const isOver = computed(() => room.value.ledger.finale !== null)

function close(which: Sheet): void {
  if (sheet.value === which) sheet.value = null
}

// A new game must not start behind a sheet.
watch(
  [matchId, isOver, () => room.value.lesson !== null, () => me.value.seat, () => me.value.hosts],
  () => (sheet.value = null),
)
void useWakeLock()
useRefusalToasts(() => props.handle)
useRoomAnnouncements(room)
useKeepsakes(me)
useKnownGames(props.handle)
useKeptEvening(props.handle)
useRulingToasts(props.handle)
useSensing(props.handle)
useTableLanguage(props.handle)
useStock(props.handle)
</script>

<template>
  <PlayFrame :data-testid="me.hosts ? 'hosting' : undefined">
    <template #bar>
      <RoomBar :handle="handle" :manifest="manifest" @open="sheet = $event" />
    </template>
    <template #banners>
      <ConnectionBanner v-if="!me.hosts" :handle="handle" />
      <PairAgainNote
        v-if="session.door"
        :handle="handle"
        :door="session.door"
        @pair="sheet = 'pairing'"
      />
      <MoveNotes :handle="handle" />
      <SeatQuestion :handle="handle" />
      <SeatRequests v-if="sheet === null" :handle="handle" />
      <GiftNote v-if="room.gifts.length > 0" v-show="!matchId || inInterval" :handle="handle" />
      <PauseBanner :handle="handle" />
      <UpdateNotice class="update" :handle="handle" />
    </template>

    <template v-if="matchId && manifest">
      <GameStage
        v-show="!inInterval"
        v-slot="{ screens }"
        :key="`${room.helm.story} ${matchId} ${me.seat}`"
        :manifest="manifest"
      >
        <component :is="match.seat ? screens.Phone : screens.Table" v-if="match" :match="match" />
      </GameStage>
      <ResumeCountdown :handle="handle" />
      <IntervalScreen
        v-if="inInterval"
        :handle="handle"
        @programme="sheet = 'programme'"
        @back="inInterval = false"
      />
    </template>
    <GameStage
      v-else-if="room.lesson !== null && manifest"
      v-slot="{ screens }"
      :manifest="manifest"
    >
      <!-- The task that brings the lesson has the lobby to take down. -->
      <AfterFrames>
        <LessonScreen
          v-if="screens.lesson"
          :handle
          :manifest
          :lesson="screens.lesson"
          :card="room.lesson"
        />
      </AfterFrames>
    </GameStage>
    <FinaleScreen v-else-if="isOver" :handle="handle" @leave="session.askToLeave()" />
    <LobbyScreen
      v-else
      :handle="handle"
      :covered="sheet !== null"
      :opens-with="wish.game"
      @people="sheet = 'people'"
      @programme="sheet = 'programme'"
    >
      <InviteCard v-bind="invite" in-lobby @open="sheet = $event" />
      <WifiCard v-if="wifi" :wifi />
    </LobbyScreen>

    <AppSheet
      :open="sheet === 'invite'"
      :title="t('room-invite-title')"
      @update:open="close('invite')"
    >
      <SeatRequests :handle="handle" />
      <InviteCard v-bind="invite" @open="sheet = $event" />
    </AppSheet>
    <PeopleSheet :open="sheet === 'people'" :handle="handle" @close="close('people')" />
    <RoomMenu
      :open="sheet === 'menu'"
      :handle="handle"
      @close="close('menu')"
      @move="session.choosingHeir = true"
      @leave="session.askToLeave()"
      @open="sheet = $event"
    />
    <WifiSheet v-if="sheet === 'wifi'" v-model="wifi" @close="close('wifi')" />
    <GiftSheet v-if="sheet === 'gifts'" :handle="handle" @close="close('gifts')" />
    <ProgrammeSheet v-if="sheet === 'programme'" :handle="handle" @close="close('programme')" />
    <MoveSheet v-model:open="session.choosingHeir" :handle="handle" />
    <MoveQuestion :handle="handle" />
    <WhoPlaysSheet :handle="handle" />
    <UsherSheet
      v-if="sheet === 'pairing' && session.stay"
      :usher="session.stay.usher"
      :passes-on="!me.hosts"
      @close="close('pairing')"
    >
      <SeatRequests :handle="handle" />
      <template v-if="hasLostStandIns" #after>
        <p class="muted">{{ t('room-others-went-on') }}</p>
        <AppButton size="small" @click="sheet = 'finding'">{{ t('room-join-theirs') }}</AppButton>
      </template>
    </UsherSheet>
    <GuestPairing
      v-if="sheet === 'finding'"
      open
      :room="room.code"
      @update:open="close('finding')"
      @linked="session.adopt"
    />
  </PlayFrame>
</template>

<style scoped>
.update {
  margin: var(--space-3);
}
</style>
