<script setup lang="ts">
import { HardDrive, Trash2 } from '@lucide/vue'
import { onScopeDispose, ref } from 'vue'
import { deleteEverything } from '../../storage/backup'
import { isPersistent, requestPersistence } from '../../storage/persistence'
import { onStorageTrouble } from '../../storage/trouble'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import { confirm } from '../../ui/confirm'
import { toast } from '../../ui/toast'
import { setTabSeat } from '../../session/seats'
import { inRoom } from '../pwa/updates'
import TitledPanel from '../../ui/TitledPanel.vue'
import { TROUBLE_WORDS } from './storageNotices'
import { useSettings } from './store'

const settings = useSettings()
const missing = ref(false)
const keeping = ref<'unknown' | 'kept' | 'may-clear' | 'declined'>('unknown')

onScopeDispose(onStorageTrouble((trouble) => (missing.value ||= trouble === 'missing')))
void isPersistent().then((yes) => (keeping.value = yes ? 'kept' : 'may-clear'))

async function askToKeep(): Promise<void> {
  keeping.value = (await requestPersistence()) ? 'kept' : 'declined'
}

async function deleteData(): Promise<void> {
  const sure = await confirm({
    title: 'Delete your data?',
    body: 'Your name, settings, packs, records and any saved room or seat will be gone from this device. Only a backup can bring them back.',
    action: 'Delete everything',
    danger: true,
  })
  if (!sure || !(await deleteEverything())) return
  setTabSeat(null)
  await settings.load()
  toast('Your data is deleted.')
}
</script>

<template>
  <TitledPanel title="On this device" :icon="HardDrive">
    <div aria-live="polite">
      <AppNotice v-if="missing" tone="warning">{{ TROUBLE_WORDS.missing }}</AppNotice>
      <AppNotice v-else-if="keeping === 'kept'" tone="good">
        Storage is persistent: the browser keeps your data until you delete it.
      </AppNotice>
      <AppNotice v-else-if="keeping === 'declined'" tone="warning">
        The browser didn’t agree to keep your data for good. Installing Parlour usually settles
        that. Until then, save a backup.
      </AppNotice>
      <p v-else-if="keeping === 'may-clear'" class="muted">
        Storage is not persistent: the browser may clear your data when space runs low, or after a
        week without a visit.
      </p>
    </div>
    <div class="row spread">
      <AppButton v-if="!missing && keeping !== 'kept'" @click="askToKeep">Ask to keep it</AppButton>
      <AppButton
        variant="danger"
        :icon="Trash2"
        :why="inRoom ? 'Leave the room first' : null"
        @click="deleteData"
      >
        Delete my data
      </AppButton>
    </div>
  </TitledPanel>
</template>
