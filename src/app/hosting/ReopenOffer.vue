<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { onScopeDispose, ref, shallowRef } from 'vue'
import { discardSavedRoom, peekSavedRoom, type SavedRoomSummary } from '../../host/savedRoom'
import { t } from '../../language/t'
import type { OpeningFault } from '../../session/session'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppSentence from '../../ui/AppSentence.vue'
import { confirm } from '../../ui/confirm'
import { formatAge } from '../../ui/format'
import PaperCard from '../../ui/PaperCard.vue'
import { openingWords } from '../room/farewells'

const LOOK_AGAIN_MS = 1000
const AGE_STEP_MS = 15_000

defineProps<{ note?: string }>()

const saved = shallowRef<SavedRoomSummary | null>(null)
const trouble = ref<OpeningFault | 'not-loaded' | null>(null)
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
    ({ useSession }) => useSession().host(null, 'restored'),
    () => 'not-loaded' as const,
  )
  busy.value = false
}

async function discard(): Promise<void> {
  const agreed = await confirm({
    title: t('hosting-discard-title'),
    body: t('hosting-discard-body'),
    action: t('hosting-discard'),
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
    {{ t('hosting-running', { code: saved.code }) }}
  </AppNotice>
  <PaperCard v-else-if="saved" class="stack">
    <p>
      <AppSentence
        :message="saved.savedAt ? 'hosting-saved-ago' : 'hosting-saved'"
        :parts="{ count: saved.players, age: formatAge(now - (saved.savedAt ?? now)) }"
      >
        <template #code
          ><strong class="display" dir="ltr">{{ saved.code }}</strong></template
        >
      </AppSentence>
      {{ note }}
    </p>
    <AppNotice v-if="trouble" tone="error">{{
      trouble === 'not-loaded' ? t('hosting-not-loaded') : openingWords(trouble)
    }}</AppNotice>
    <div class="row">
      <AppButton variant="primary" :icon="RotateCcw" :aria-busy="busy" @click="reopen">
        {{ t('hosting-reopen') }}
      </AppButton>
      <AppButton variant="quiet" @click="discard">{{ t('hosting-discard') }}</AppButton>
    </div>
  </PaperCard>
</template>
