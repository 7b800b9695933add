<script setup lang="ts">
import { Monitor, Smartphone } from '@lucide/vue'
import { ref, watch } from 'vue'
import { nameProblem, tidyName } from '../../engine/name'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import PageFrame from '../../ui/PageFrame.vue'
import TextField from '../../ui/TextField.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import UpdateOffer from '../pwa/UpdateOffer.vue'
import { ROOM_REFUSALS } from '../room/refusals'
import { useSettings } from '../settings/store'
import ReopenOffer from './ReopenOffer.vue'
import { useHosting } from './store'

const settings = useSettings()
const hosting = useHosting()

const name = ref(settings.name)
const nameError = ref<string>()
const trouble = ref<string | null>(null)

void settings.loaded.then(() => (name.value ||= settings.name))
watch(name, () => (nameError.value = undefined))

async function open(hostName: string | null): Promise<void> {
  trouble.value = null
  trouble.value = await hosting.open(hostName)
}

function openAsPlayer(): void {
  const problem = nameProblem(name.value)
  nameError.value = problem ? ROOM_REFUSALS[problem] : undefined
  if (problem) return
  void settings.update({ name: tidyName(name.value) })
  void open(tidyName(name.value))
}
</script>

<template>
  <PageFrame title="Host a room" back="/">
    <div class="stack">
      <UpdateOffer />
      <form class="way" novalidate @submit.prevent="openAsPlayer">
        <h2><Smartphone aria-hidden="true" /> Host and play</h2>
        <p class="muted">This device runs the room, and you get a seat like everyone else.</p>
        <TextField v-model="name" label="Your name" :error="nameError" autocomplete="nickname" />
        <AppButton variant="primary" size="large" type="submit" block>Open room</AppButton>
      </form>
      <section class="way">
        <h2><Monitor aria-hidden="true" /> Or put it in the middle</h2>
        <p class="muted">
          A tablet or laptop shows everyone the clock and the scores, and no secrets.
        </p>
        <AppButton block @click="open(null)">Use as table screen</AppButton>
      </section>
      <WaitingLine v-if="hosting.opening">Setting the table…</WaitingLine>
      <AppNotice v-if="trouble" tone="error">{{ trouble }}</AppNotice>
      <ReopenOffer note="A new room takes its place." />
    </div>
  </PageFrame>
</template>

<style scoped>
.way {
  display: grid;
  gap: var(--space-3);
  padding: var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}

h2 {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: var(--text-l);
}

svg {
  flex: none;
}
</style>
