<script setup lang="ts">
import { Monitor, Smartphone } from '@lucide/vue'
import { ref, watch } from 'vue'
import { nameProblem, type NameProblem, tidyName } from '../../engine/name'
import { t } from '../../language/t'
import { canLink } from '../../net/support'
import type { OpeningFault } from '../../session/session'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import PageFrame from '../../ui/PageFrame.vue'
import TextField from '../../ui/TextField.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import MissingParts from '../connection/MissingParts.vue'
import UpdateOffer from '../pwa/UpdateOffer.vue'
import { openingWords } from '../room/farewells'
import { refusalWords } from '../room/refusals'
import { useSession } from '../session'
import { useSettings } from '../settings/store'
import ReopenOffer from './ReopenOffer.vue'

const { game, onePhone } = defineProps<{ game?: string; onePhone?: boolean }>()

const settings = useSettings()
const session = useSession()

const name = ref(settings.name)
const problem = ref<NameProblem | null>(null)
const trouble = ref<OpeningFault | null>(null)

void settings.loaded.then(() => (name.value ||= settings.name))
watch(name, () => (problem.value = null))

async function open(hostName: string | null): Promise<void> {
  trouble.value = null
  session.wish = { game, onePhone }
  const fault = await session.host(hostName)
  if (fault) session.wish = {}
  trouble.value = fault
}

function play(): void {
  problem.value = nameProblem(name.value)
  if (problem.value) return
  void settings.update({ name: tidyName(name.value) })
  void open(tidyName(name.value))
}
</script>

<template>
  <PageFrame :title="t(onePhone ? 'home-one-phone' : 'home-host')" back="/">
    <div class="stack">
      <UpdateOffer />
      <AppNotice v-if="!canLink()" tone="warning">
        <p>{{ t('connection-cannot-link') }}</p>
        <p>{{ t('hosting-no-links') }}</p>
      </AppNotice>
      <TitledPanel tag="form" :title="t('hosting-play')" :icon="Smartphone" @submit.prevent="play">
        <p v-if="onePhone" class="muted">
          {{ t('hosting-one-phone') }}
        </p>
        <p v-else class="muted">
          {{ t('hosting-play-about') }}
        </p>
        <TextField
          v-model="name"
          :label="t('room-your-name')"
          :error="problem && refusalWords(problem)"
          dir="auto"
          autocomplete="nickname"
        />
        <AppButton variant="primary" size="large" type="submit" block>{{
          t('hosting-open')
        }}</AppButton>
      </TitledPanel>
      <TitledPanel v-if="!onePhone" :title="t('hosting-table')" :icon="Monitor">
        <p class="muted">
          {{ t('hosting-table-about') }}
        </p>
        <AppButton block @click="open(null)">{{ t('hosting-use-table') }}</AppButton>
      </TitledPanel>
      <WaitingLine v-if="session.state.is === 'joining'">{{ t('hosting-opening') }}</WaitingLine>
      <AppNotice v-if="trouble" tone="error">{{ openingWords(trouble) }}</AppNotice>
      <ReopenOffer :note="t('hosting-replaces')" />
      <MissingParts v-if="canLink()" />
    </div>
  </PageFrame>
</template>
