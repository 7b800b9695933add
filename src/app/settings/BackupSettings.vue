<script setup lang="ts">
import { Archive, Download, Share } from '@lucide/vue'
import { defineAsyncComponent, shallowRef } from 'vue'
import { canShareFile, saveFile, shareFile } from '../../device/share'
import { manifests } from '../../games/manifests'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import FilePicker from '../../ui/FilePicker.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import { BACKUP_TYPE, backUp, backupName, type Report, restore } from './backupActions'
import TitledPanel from '../../ui/TitledPanel.vue'
import { useSettings } from './store'

const imports = manifests.flatMap(({ imports }) => (imports ? defineAsyncComponent(imports) : []))
const settings = useSettings()
const report = shallowRef<Report | 'working' | null>(null)
const shareable = canShareFile(backupName(new Date()), BACKUP_TYPE)

async function run(work: () => Promise<Report>): Promise<void> {
  if (report.value === 'working') return
  report.value = 'working'
  report.value = await work()
}

async function restoreAndApply(file: File): Promise<Report> {
  const result = await restore(file)
  await settings.load()
  return result
}
</script>

<template>
  <TitledPanel :title="t('backup-title')" :icon="Archive">
    <p class="muted">
      {{ t('backup-intro') }}
    </p>
    <div>
      <div class="row spread">
        <AppButton :icon="Download" @click="run(() => backUp(saveFile))">{{
          t('backup-save')
        }}</AppButton>
        <AppButton v-if="shareable" :icon="Share" @click="run(() => backUp(shareFile))">
          {{ t('backup-share') }}
        </AppButton>
        <FilePicker
          :label="t('backup-restore')"
          @file="(file) => run(() => restoreAndApply(file))"
        />
      </div>
      <div class="report" aria-live="polite">
        <WaitingLine v-if="report === 'working'">{{ t('backup-working') }}</WaitingLine>
        <AppNotice v-else-if="report" :tone="report.tone">{{ report.text() }}</AppNotice>
      </div>
    </div>
    <component :is="part" v-for="(part, index) in imports" :key="index" />
  </TitledPanel>
</template>

<style scoped>
.report > * {
  margin-top: var(--space-4);
}
</style>
