<script setup lang="ts">
import { ScanLine, Smartphone, UserPlus, WifiOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Reach } from '../../engine/roomView'
import { canLink } from '../../net/support'
import AppButton from '../../ui/AppButton.vue'
import { brokerTrouble, CANNOT_LINK_WORDS, NO_NETWORK_CURE } from '../connection/words'
import { codeMayWork } from '../room/roomFacts'
import InviteByCode from './InviteByCode.vue'
import InviteWithoutCode from './InviteWithoutCode.vue'

const props = defineProps<{
  code: string
  link: string
  locked: boolean
  reach: Reach
  hosts: boolean
  /** This device hears the room, so it can let others in. */
  pairs: boolean
  inLobby?: boolean
}>()
defineEmits<{ open: [sheet: 'pairing' | 'people'] }>()

const codeId = computed(() => (props.inLobby ? 'room-code' : undefined))
const trouble = computed(() =>
  props.hosts
    ? brokerTrouble(props.reach === 'slow')
    : 'The host’s device cannot reach the server for room codes.',
)
</script>

<template>
  <section class="invite" aria-label="Invitation" :data-reach="reach">
    <InviteWithoutCode v-if="!canLink()" :icon="Smartphone" title="Play on this device">
      Pass it round for Spyfall, or race the bots in Typing.
      <template #action>
        <AppButton :icon="UserPlus" @click="$emit('open', 'people')">Add people</AppButton>
      </template>
      <template #reason>
        {{ CANNOT_LINK_WORDS }} Until then, nobody can join room
        <strong :data-testid="codeId">{{ code }}</strong>.
      </template>
    </InviteWithoutCode>
    <InviteByCode
      v-else-if="codeMayWork(reach)"
      v-bind="{ code, locked, pairs }"
      :link="reach === 'online' ? link : null"
      @pair="$emit('open', 'pairing')"
    >
      <span :data-testid="codeId">{{ code }}</span>
    </InviteByCode>
    <InviteWithoutCode v-else :icon="WifiOff" title="Invite by pairing" :locked="locked">
      Get everyone on one Wi-Fi or hotspot. They tap “Join a room”, and hold their screen to this
      one.
      <template v-if="pairs" #action>
        <AppButton variant="primary" :icon="ScanLine" @click="$emit('open', 'pairing')">
          Pair without internet
        </AppButton>
      </template>
      <template #reason>
        {{ trouble }} So the code <strong :data-testid="codeId">{{ code }}</strong> won’t work for
        now.
        <template v-if="hosts">{{ NO_NETWORK_CURE }}</template>
      </template>
    </InviteWithoutCode>
  </section>
</template>

<style scoped>
.invite {
  container: invite / inline-size;
}
</style>
