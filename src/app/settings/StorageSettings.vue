<script setup lang="ts">
import { HardDrive, Trash2 } from '@lucide/vue'
import { onScopeDispose, ref } from 'vue'
import { t } from '../../language/t'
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
    title: t('settings-delete-title'),
    body: t('settings-delete-body'),
    action: t('settings-delete-all'),
    danger: true,
  })
  if (!sure || !(await deleteEverything())) return
  setTabSeat(null)
  await settings.load()
  toast(t('settings-deleted'))
}
</script>

<template>
  <TitledPanel :title="t('settings-storage')" :icon="HardDrive">
    <div aria-live="polite">
      <AppNotice v-if="missing" tone="warning">{{ t('storage-trouble-missing') }}</AppNotice>
      <AppNotice v-else-if="keeping === 'kept'" tone="good">
        {{ t('settings-kept') }}
      </AppNotice>
      <AppNotice v-else-if="keeping === 'declined'" tone="warning">
        {{ t('settings-declined') }}
      </AppNotice>
      <p v-else-if="keeping === 'may-clear'" class="muted">
        {{ t('settings-may-clear') }}
      </p>
    </div>
    <div class="row spread">
      <AppButton v-if="!missing && keeping !== 'kept'" @click="askToKeep">{{
        t('settings-ask-to-keep')
      }}</AppButton>
      <AppButton
        variant="danger"
        :icon="Trash2"
        :why="inRoom ? t('settings-leave-first') : null"
        @click="deleteData"
      >
        {{ t('settings-delete') }}
      </AppButton>
    </div>
  </TitledPanel>
</template>
