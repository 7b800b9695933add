<script setup lang="ts">
import { ScanLine, Smartphone, UserPlus, WifiOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Reach } from '../../engine/roomView'
import { t } from '../../language/t'
import { canLink } from '../../net/support'
import AppButton from '../../ui/AppButton.vue'
import AppSentence from '../../ui/AppSentence.vue'
import { brokerTrouble } from '../connection/words'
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
  props.hosts ? brokerTrouble(props.reach === 'slow') : t('lobby-host-offline'),
)
</script>

<template>
  <section class="invite" :aria-label="t('lobby-invitation')" :data-reach="reach">
    <InviteWithoutCode v-if="!canLink()" :icon="Smartphone" :title="t('lobby-alone-title')">
      {{ t('lobby-alone-how') }}
      <template #action>
        <AppButton :icon="UserPlus" @click="$emit('open', 'people')">{{
          t('lobby-add-people')
        }}</AppButton>
      </template>
      <template #reason>
        {{ t('connection-cannot-link') }}
        <AppSentence message="lobby-nobody-joins">
          <template #code
            ><strong dir="ltr" :data-testid="codeId">{{ code }}</strong></template
          >
        </AppSentence>
      </template>
    </InviteWithoutCode>
    <InviteByCode
      v-else-if="codeMayWork(reach)"
      v-bind="{ code, locked, pairs }"
      :link="reach === 'online' ? link : null"
      @pair="$emit('open', 'pairing')"
    >
      <span dir="ltr" :data-testid="codeId">{{ code }}</span>
    </InviteByCode>
    <InviteWithoutCode v-else :icon="WifiOff" :title="t('lobby-pair-title')" :locked="locked">
      {{ t('lobby-pair-how') }}
      <template v-if="pairs" #action>
        <AppButton variant="primary" :icon="ScanLine" @click="$emit('open', 'pairing')">
          {{ t('connection-pair') }}
        </AppButton>
      </template>
      <template #reason>
        {{ trouble }}
        <AppSentence message="lobby-code-fails">
          <template #code
            ><strong dir="ltr" :data-testid="codeId">{{ code }}</strong></template
          >
        </AppSentence>
        <template v-if="hosts">{{ ' ' }}{{ t('connection-no-network-cure') }}</template>
      </template>
    </InviteWithoutCode>
  </section>
</template>

<style scoped>
.invite {
  container: invite / inline-size;
}
</style>
