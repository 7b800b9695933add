<script setup lang="ts">
import { QrCode, ScanLine, Stethoscope } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { readCode } from '../../engine/code'
import { t } from '../../language/t'
import type { Link } from '../../net/link'
import { canLink } from '../../net/support'
import { prepareRoute } from '../../session/broker'
import { doubtfulSeat, type JoinRequest, type Seat } from '../../session/seats'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { ask } from '../../ui/confirm'
import PageFrame from '../../ui/PageFrame.vue'
import SwitchField from '../../ui/SwitchField.vue'
import TextField from '../../ui/TextField.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
import { useToastsBelow } from '../../ui/toastsBelow'
import { currentConfig } from '../connection/check'
import MissingParts from '../connection/MissingParts.vue'
import LanguageButton from '../language/LanguageButton.vue'
import UpdateOffer from '../pwa/UpdateOffer.vue'
import { useSession } from '../session'
import CannotJoin from './CannotJoin.vue'
import JoinProgress from './JoinProgress.vue'
import RejoinOffer from './RejoinOffer.vue'
import { scannedPage } from './scannedPage'
import { useJoinForm } from './useJoinForm'

const LinkScanner = defineAsyncComponent(() => import('./LinkScanner.vue'))
const GuestPairing = defineAsyncComponent(() => import('../pairing/GuestPairing.vue'))
const ConnectionCheck = defineAsyncComponent(() => import('../connection/ConnectionCheck.vue'))

/** With `seat`, the player has said that they mean that one. */
type Who = Omit<JoinRequest, 'code'> & { seat?: Seat }

const props = defineProps<{ code?: string }>()

const router = useRouter()
const session = useSession()
const form = useJoinForm()
const nameField = useTemplateRef('nameField')
const codeField = useTemplateRef('codeField')
const scanning = ref(false)
const checking = ref(false)
/** Who is pairing, while the pairing sheet is open. */
const pairingAs = ref<Who | null>(null)
const typedCode = computed(() => readCode(form.code.value))

watch(
  () => props.code,
  (code) => code && (form.code.value = readCode(code) ?? code),
  { immediate: true },
)
// Rejoining may have begun on another screen.
watch(
  () => session.joining?.request,
  (request) => {
    if (!request) return
    form.name.value = request.name
    form.watch.value = request.watch
  },
  { immediate: true },
)
// What was wrong with one code says nothing about the next.
watch(
  form.code,
  (text, before) => {
    const page = scannedPage(router, text)
    if (page) void router.push(page)
    const tried = session.joining?.request.code
    if (tried && (text || before) && typedCode.value !== tried) session.reset()
  },
  { immediate: true },
)
useToastsBelow(useTemplateRef('fields'))
// Loaded while the name is being typed.
void prepareRoute(currentConfig())

function isUnderWay({ name, code, watch }: JoinRequest): boolean {
  const { trying = false, request } = session.joining ?? {}
  return trying && request?.name === name && request.code === code && request.watch === watch
}

function requestFor({ seat, name, watch }: Who, code: string): JoinRequest | Seat {
  return seat?.code === code ? seat : { name, watch, code }
}

/** Asks who this is, if this browser has a seat that may be meant. Null if that goes unanswered. */
async function settle(who: Who, code: string | null): Promise<Who | null> {
  const seat = await doubtfulSeat({ ...who, code })
  if (!seat) return who
  const isTheirs = await ask({
    title: t('join-are-you', { name: seat.shownName }),
    body: t('join-seat-here', { name: seat.shownName, code: seat.code }),
    action: t('join-rejoin', { name: seat.shownName }),
    otherwise: t('join-as-new'),
  })
  if (!isTheirs) return isTheirs === null ? null : who
  form.name.value = seat.name
  return { ...who, ...form.who(), seat }
}

async function join(): Promise<void> {
  const typed = form.who()
  const code = typed && form.where()
  if (!typed) return nameField.value?.focus()
  if (!code) return codeField.value?.focus()
  // To begin again would throw away the wait for a slow broker.
  const { problem = null } = session.joining ?? {}
  if ((problem === null || problem === 'slow') && isUnderWay({ ...typed, code })) return
  const who = await settle(typed, code)
  if (who) await session.join(requestFor(who, code))
}

function joinScanned(code: string): void {
  scanning.value = false
  form.code.value = code
  if (form.name.value || form.watch.value) void join()
}

async function startPairing(): Promise<void> {
  const typed = form.who()
  if (!typed) return nameField.value?.focus()
  pairingAs.value = await settle(typed, null)
}

/** The pairing camera saw a room's ordinary link. It is tried while pairing goes on. */
function tryLink(text: string): void {
  const code = readCode(text)
  if (!code || !pairingAs.value || isUnderWay({ ...pairingAs.value, code })) return
  if (session.joining?.request.code === code && session.joining.problem) return
  form.code.value = code
  void session.join(requestFor(pairingAs.value, code))
}

function joinPaired(link: Link, code: string): void {
  if (pairingAs.value) void session.join(requestFor(pairingAs.value, code), link)
  else link.close()
  pairingAs.value = null
}
</script>

<template>
  <CannotJoin v-if="!canLink()" />
  <PageFrame v-else :title="t('home-join')" back="/">
    <template #actions><LanguageButton /></template>
    <UpdateOffer />
    <!-- Not for a typed code: it would push Join away from under the finger. -->
    <RejoinOffer v-if="code && typedCode && !session.joining" :code="typedCode" />
    <form ref="fields" class="form panel" novalidate @submit.prevent="join">
      <TextField
        ref="nameField"
        v-model="form.name.value"
        :label="t('room-your-name')"
        :error="form.nameError.value"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
      />
      <div class="code-row">
        <TextField
          ref="codeField"
          v-model="form.code.value"
          class="code"
          :label="t('lobby-code')"
          :error="form.codeError.value"
          dir="ltr"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
        />
        <AppButton class="scan" :icon="ScanLine" @click="scanning = true">{{
          t('join-scan')
        }}</AppButton>
      </div>
      <SwitchField
        v-model="form.watch.value"
        :label="t('join-watch')"
        :hint="t('join-watch-hint')"
      />
      <AppButton variant="primary" size="large" type="submit" block>{{
        t('join-submit')
      }}</AppButton>
      <JoinProgress @scan="scanning = true" />
    </form>
    <MissingParts />

    <TitledPanel :title="t('join-offline')">
      <p class="muted">
        {{ t('join-offline-how') }}
      </p>
      <AppButton :icon="QrCode" block @click="startPairing">{{ t('connection-pair') }}</AppButton>
    </TitledPanel>
    <AppButton variant="quiet" :icon="Stethoscope" @click="checking = true">
      {{ t('connection-check-mine') }}
    </AppButton>

    <AppSheet v-model:open="scanning" :title="t('join-scan-title')">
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
.form {
  display: grid;
  gap: var(--space-3);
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

:root[data-large] .scan,
:root[data-large] .code :deep(input) {
  grid-area: auto / 1 / auto / -1;
}
</style>
