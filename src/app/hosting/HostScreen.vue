<script setup lang="ts">
import { Monitor, Smartphone } from '@lucide/vue'
import { ref, watch } from 'vue'
import { nameProblem, tidyName } from '../../engine/name'
import { canLink } from '../../net/support'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import PageFrame from '../../ui/PageFrame.vue'
import TextField from '../../ui/TextField.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import MissingParts from '../connection/MissingParts.vue'
import { CANNOT_LINK_WORDS } from '../connection/words'
import UpdateOffer from '../pwa/UpdateOffer.vue'
import { OPENING_WORDS } from '../room/farewells'
import { ROOM_REFUSALS } from '../room/refusals'
import { useSession } from '../session'
import { useSettings } from '../settings/store'
import ReopenOffer from './ReopenOffer.vue'

const { game, onePhone } = defineProps<{ game?: string; onePhone?: boolean }>()

const settings = useSettings()
const session = useSession()

const name = ref(settings.name)
const nameError = ref<string>()
const trouble = ref<string | null>(null)

void settings.loaded.then(() => (name.value ||= settings.name))
watch(name, () => (nameError.value = undefined))

async function open(hostName: string | null): Promise<void> {
  trouble.value = null
  session.wish = { game, onePhone }
  const fault = await session.host(hostName)
  if (fault) session.wish = {}
  trouble.value = fault && OPENING_WORDS[fault]
}

function play(): void {
  const problem = nameProblem(name.value)
  nameError.value = problem ? ROOM_REFUSALS[problem] : undefined
  if (problem) return
  void settings.update({ name: tidyName(name.value) })
  void open(tidyName(name.value))
}
</script>

<template>
  <PageFrame :title="onePhone ? 'Spyfall on one phone' : 'Host a room'" back="/">
    <div class="stack">
      <UpdateOffer />
      <AppNotice v-if="!canLink()" tone="warning">
        <p>{{ CANNOT_LINK_WORDS }}</p>
        <p>You can still open a room, and pass this device round for Spyfall.</p>
      </AppNotice>
      <TitledPanel tag="form" title="Host and play" :icon="Smartphone" @submit.prevent="play">
        <p v-if="onePhone" class="muted">
          Open a room, and add everyone by name. Then pass this phone round, or send each player
          their cards with one scan.
        </p>
        <p v-else class="muted">
          This device runs the room, and you get a seat like everyone else.
        </p>
        <TextField v-model="name" label="Your name" :error="nameError" autocomplete="nickname" />
        <AppButton variant="primary" size="large" type="submit" block>Open room</AppButton>
      </TitledPanel>
      <TitledPanel v-if="!onePhone" title="Or put it in the middle" :icon="Monitor">
        <p class="muted">
          A tablet or laptop shows everyone the clock and the scores, and no secrets.
        </p>
        <AppButton block @click="open(null)">Use as table screen</AppButton>
      </TitledPanel>
      <WaitingLine v-if="session.state.is === 'joining'">Setting the table…</WaitingLine>
      <AppNotice v-if="trouble" tone="error">{{ trouble }}</AppNotice>
      <ReopenOffer note="A new room takes its place." />
      <MissingParts v-if="canLink()" />
    </div>
  </PageFrame>
</template>
