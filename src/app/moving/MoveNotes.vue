<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useLowBattery } from '../../device/battery'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import { confirm } from '../../ui/confirm'
import { toast } from '../../ui/toast'
import { deviceName } from '../room/roomFacts'
import RoomNote from '../room/RoomNote.vue'
import { useSession } from '../session'

const { handle } = defineProps<{ handle: RoomHandle }>()
const session = useSession()
const { room, me, connected } = handle
const { stay } = session

const helm = computed(() => room.value.helm)
const heir = computed(() => deviceName(room.value, helm.value.move?.to ?? null))
const where = computed(() =>
  me.value.hosts ? 'this device' : `${deviceName(room.value, room.value.hostSeat)}’s device`,
)
const isBatteryLow = useLowBattery()
const staysOn = ref(false)
let calledOff = false
let takeBack: (() => void) | undefined

function callOff(): void {
  calledOff = true
  handle.command({ type: 'move', to: null })
}

async function giveWay(): Promise<void> {
  const agreed = await confirm({
    title: 'Join the other room?',
    body: 'Everyone here moves there. What was played here since the two parted does not count.',
    action: 'Join them',
    danger: true,
  })
  if (agreed) stay?.device.giveWay()
}

watch(helm, (now, before) => {
  if (now.move && !before.move) {
    calledOff = false
    takeBack?.()
  } else if (now.reign.id !== before.reign.id) {
    if (!now.voided && !stay?.playedApart.value) toast(`The room now runs on ${where.value}.`)
  } else if (me.value.hosts && before.move?.to && !now.move && !calledOff) {
    takeBack = toast(
      `The room did not move to ${deviceName(room.value, before.move.to)}, and stays here.`,
    )
  }
})
</script>

<template>
  <div class="notes" role="status">
    <RoomNote v-if="stay?.playedApart.value" data-testid="played-apart">
      The room had split, and is one again on {{ where }}. What you played apart does not count.
      <template #actions>
        <AppButton size="small" @click="stay.playedApart.value = false">Got it</AppButton>
      </template>
    </RoomNote>
    <RoomNote v-else-if="helm.voided && connected" data-testid="round-void">
      The host was lost, and the room carries on from {{ where }}. The scores are kept. A round that
      was in play is void, and is dealt again on Start.
    </RoomNote>
    <RoomNote v-if="helm.move?.asking && me.hosts">
      Waiting for <bdi>{{ heir }}</bdi> to accept the room…
      <template #actions>
        <AppButton size="small" variant="quiet" @click="callOff">Keep it here</AppButton>
      </template>
    </RoomNote>
    <RoomNote v-else-if="stay?.prospects.value.hasEqual" data-testid="two-rooms">
      This room is also running on another device, with most of its own players.
      <template #actions>
        <AppButton size="small" @click="giveWay">Join that room</AppButton>
      </template>
    </RoomNote>
    <RoomNote
      v-else-if="me.hosts && isBatteryLow && !staysOn && helm.able.length > 0"
      data-testid="low-battery"
    >
      This device runs the room, and its battery is nearly empty.
      <template #actions>
        <AppButton size="small" variant="primary" @click="session.choosingHeir = true">
          Move the room
        </AppButton>
        <AppButton size="small" variant="quiet" @click="staysOn = true">Not now</AppButton>
      </template>
    </RoomNote>
  </div>
</template>

<style scoped>
.notes {
  font-size: var(--text-s);
}
</style>
