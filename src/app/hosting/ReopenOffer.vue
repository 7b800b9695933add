<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { onScopeDispose, ref, shallowRef } from 'vue'
import { discardSavedRoom, peekSavedRoom, type SavedRoomSummary } from '../../host/savedRoom'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import { confirm } from '../../ui/confirm'
import { formatAge, plural } from '../../ui/format'
import PaperCard from '../../ui/PaperCard.vue'
import { OPENING_WORDS } from '../room/farewells'

const LOOK_AGAIN_MS = 1000
const AGE_STEP_MS = 15_000
const LOAD_TROUBLE = 'The room did not load. Check the connection, then reload Parlour.'

defineProps<{ note?: string }>()

const saved = shallowRef<SavedRoomSummary | null>(null)
const trouble = ref<string | null>(null)
const busy = ref(false)
const now = ref(Date.now())
const ageing = setInterval(() => (now.value = Date.now()), AGE_STEP_MS)
let nextLook: ReturnType<typeof setTimeout> | undefined
let shown = true

/** The tab that runs the room may be closed at any time, and a reloaded one lets go a moment late. */
async function look(): Promise<void> {
  saved.value = await peekSavedRoom()
  if (shown && saved.value?.running) nextLook = setTimeout(look, LOOK_AGAIN_MS)
}

void look()
onScopeDispose(() => {
  shown = false
  clearTimeout(nextLook)
  clearInterval(ageing)
})

async function reopen(): Promise<void> {
  busy.value = true
  trouble.value = await import('../session').then(
    async ({ useSession }) => {
      const fault = await useSession().host(null, 'restored')
      return fault && OPENING_WORDS[fault]
    },
    () => LOAD_TROUBLE,
  )
  busy.value = false
}

async function discard(): Promise<void> {
  const agreed = await confirm({
    title: 'Discard the saved room?',
    body: 'Its seats and scores are deleted.',
    action: 'Discard',
    danger: true,
  })
  if (!agreed) return
  // Another tab may have reopened it while this one showed the offer.
  if (!(await peekSavedRoom())?.running) await discardSavedRoom()
  await look()
}
</script>

<template>
  <AppNotice v-if="saved?.running">
    Your room {{ saved.code }} is open in another tab or window.
  </AppNotice>
  <PaperCard v-else-if="saved" class="stack">
    <p>
      Your room <strong class="display">{{ saved.code }}</strong>
      {{ saved.savedAt ? `was saved ${formatAge(now - saved.savedAt)}` : 'is saved' }}, with
      {{ plural(saved.players, 'player') }}.
      {{ note }}
    </p>
    <AppNotice v-if="trouble" tone="error">{{ trouble }}</AppNotice>
    <div class="row">
      <AppButton variant="primary" :icon="RotateCcw" :aria-busy="busy" @click="reopen">
        Reopen room
      </AppButton>
      <AppButton variant="quiet" @click="discard">Discard</AppButton>
    </div>
  </PaperCard>
</template>
