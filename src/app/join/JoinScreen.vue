<script setup lang="ts">
import { QrCode, ScanLine, Stethoscope } from '@lucide/vue'
import { defineAsyncComponent, ref, useTemplateRef, watch } from 'vue'
import { readCode } from '../../engine/code'
import type { PeerLink } from '../../net/channelLink'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import PageFrame from '../../ui/PageFrame.vue'
import SwitchField from '../../ui/SwitchField.vue'
import TextField from '../../ui/TextField.vue'
import { prepareRoute } from '../connection/route'
import UpdateOffer from '../pwa/UpdateOffer.vue'
import JoinProgress from './JoinProgress.vue'
import type { Wish } from './seats'
import { useJoining } from './store'
import { useJoinForm } from './useJoinForm'

const LinkScanner = defineAsyncComponent(() => import('./LinkScanner.vue'))
const GuestPairing = defineAsyncComponent(() => import('../pairing/GuestPairing.vue'))
const ConnectionCheck = defineAsyncComponent(() => import('../connection/ConnectionCheck.vue'))

const props = defineProps<{ code?: string }>()

const joining = useJoining()
const form = useJoinForm()
const nameField = useTemplateRef('nameField')
const codeField = useTemplateRef('codeField')
const scanning = ref(false)
const checking = ref(false)
/** Who is pairing, while the pairing sheet is open. */
const pairingAs = ref<Omit<Wish, 'code'> | null>(null)

watch(
  () => props.code,
  (code) => code && (form.code.value = readCode(code) ?? code),
  { immediate: true },
)
// A way back to a seat may have been begun on another screen.
watch(
  () => joining.wish,
  (wish) => {
    if (!wish) return
    form.name.value = wish.name
    form.watch.value = wish.watch
  },
  { immediate: true },
)
// Loaded while the name is being typed.
void prepareRoute()

function isUnderWay({ name, code, watch }: Wish): boolean {
  const { trying, wish } = joining
  return trying && wish?.name === name && wish.code === code && wish.watch === watch
}

function join(): void {
  const who = form.who()
  const code = who && form.where()
  if (!who) return nameField.value?.focus()
  if (!code) return codeField.value?.focus()
  if (joining.problem || !isUnderWay({ ...who, code })) void joining.byCode({ ...who, code })
}

function joinScanned(code: string): void {
  scanning.value = false
  form.code.value = code
  if (form.name.value || form.watch.value) join()
}

function startPairing(): void {
  pairingAs.value = form.who()
  if (!pairingAs.value) nameField.value?.focus()
}

/** The pairing camera saw a room's ordinary link. It is tried while pairing goes on. */
function tryLink(text: string): void {
  const code = readCode(text)
  if (!code || !pairingAs.value || isUnderWay({ ...pairingAs.value, code })) return
  if (joining.wish?.code === code && joining.problem) return
  form.code.value = code
  void joining.byCode({ ...pairingAs.value, code })
}

function joinPaired(link: PeerLink, code: string): void {
  if (pairingAs.value) void joining.byPairing({ ...pairingAs.value, code }, link)
  else link.close()
  pairingAs.value = null
}
</script>

<template>
  <PageFrame title="Join a room" back="/">
    <UpdateOffer />
    <form class="card" novalidate @submit.prevent="join">
      <TextField
        ref="nameField"
        v-model="form.name.value"
        label="Your name"
        :error="form.nameError.value"
        autocomplete="nickname"
        enterkeyhint="go"
      />
      <div class="code-row">
        <TextField
          ref="codeField"
          v-model="form.code.value"
          class="code"
          label="Room code"
          :error="form.codeError.value"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
        />
        <AppButton class="scan" :icon="ScanLine" @click="scanning = true">Scan</AppButton>
      </div>
      <SwitchField
        v-model="form.watch.value"
        label="Just watch"
        hint="For a TV: it takes no seat."
      />
      <AppButton variant="primary" size="large" type="submit" block>Join</AppButton>
      <!-- Below the button, so that a double tap does not land on Stop. -->
      <JoinProgress />
    </form>

    <section class="card">
      <h2>No internet?</h2>
      <p class="muted">Get on the host’s Wi-Fi or hotspot, and hold your screens face to face.</p>
      <AppButton :icon="QrCode" block @click="startPairing">Pair without internet</AppButton>
    </section>
    <AppButton variant="quiet" :icon="Stethoscope" @click="checking = true">
      Check my connection
    </AppButton>

    <AppSheet v-model:open="scanning" title="Scan the host’s screen">
      <LinkScanner @code="joinScanned" />
    </AppSheet>
    <GuestPairing
      v-if="pairingAs"
      open
      :room="null"
      @update:open="pairingAs = null"
      @linked="joinPaired"
      @join-link="tryLink"
    />
    <ConnectionCheck v-if="checking" v-model:open="checking" />
  </PageFrame>
</template>

<style scoped>
.card {
  display: grid;
  gap: var(--space-3);
  padding: var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}

h2 {
  font-size: var(--text-l);
}

.code-row {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-1) var(--space-2);
}

/* The field's parts join the row's grid, so that the button lines up with the box alone. */
.code-row .code {
  display: contents;
}

.code > :deep(:not(input)) {
  grid-column: 1 / -1;
}

.code :deep(input) {
  font: 650 var(--text-xl) / 1.2 var(--font-display);
  letter-spacing: 0.1em;
  text-transform: uppercase;
}

.scan {
  grid-area: 2 / 2;
}
</style>
