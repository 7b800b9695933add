<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useLowBattery } from '../../device/battery'
import { t } from '../../language/t'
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
const host = computed(() => ({
  where: me.value.hosts ? 'here' : 'elsewhere',
  name: deviceName(room.value, room.value.hostSeat),
}))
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
    title: t('moving-join-title'),
    body: t('moving-join-body'),
    action: t('moving-join-them'),
    danger: true,
  })
  if (agreed) stay?.device.giveWay()
}

watch(helm, (now, before) => {
  if (now.move && !before.move) {
    calledOff = false
    takeBack?.()
  } else if (now.reign.id !== before.reign.id) {
    if (!now.voided && !stay?.playedApart.value) toast(t('moving-moved', host.value))
  } else if (me.value.hosts && before.move?.to && !now.move && !calledOff) {
    takeBack = toast(t('moving-stayed', { name: deviceName(room.value, before.move.to) }))
  }
})
</script>

<template>
  <div class="notes" role="status">
    <RoomNote v-if="stay?.playedApart.value" data-testid="played-apart">
      {{ t('moving-rejoined', host) }}
      <template #actions>
        <AppButton size="small" @click="stay.playedApart.value = false">{{
          t('moving-got-it')
        }}</AppButton>
      </template>
    </RoomNote>
    <RoomNote v-else-if="helm.voided && connected" data-testid="round-void">
      {{ t('moving-carried-on', host) }}
    </RoomNote>
    <RoomNote v-if="helm.move?.asking && me.hosts">
      {{ t('moving-waiting', { name: heir }) }}
      <template #actions>
        <AppButton size="small" variant="quiet" @click="callOff">{{ t('moving-keep') }}</AppButton>
      </template>
    </RoomNote>
    <RoomNote v-else-if="stay?.prospects.value.hasEqual" data-testid="two-rooms">
      {{ t('moving-two-rooms') }}
      <template #actions>
        <AppButton size="small" @click="giveWay">{{ t('moving-join-that') }}</AppButton>
      </template>
    </RoomNote>
    <RoomNote
      v-else-if="me.hosts && isBatteryLow && !staysOn && helm.able.length > 0"
      data-testid="low-battery"
    >
      {{ t('moving-battery') }}
      <template #actions>
        <AppButton size="small" variant="primary" @click="session.choosingHeir = true">
          {{ t('moving-move') }}
        </AppButton>
        <AppButton size="small" variant="quiet" @click="staysOn = true">{{
          t('button-not-now')
        }}</AppButton>
      </template>
    </RoomNote>
  </div>
</template>

<style scoped>
.notes {
  font-size: var(--text-s);
}
</style>
