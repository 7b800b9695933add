<script setup lang="ts">
import { Download } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { installWay, promptInstall } from '../../device/install'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { inRoom } from './updates'

const InstallSteps = defineAsyncComponent(() => import('./InstallSteps.vue'))
const showingSteps = ref(false)

function install(): void {
  if (installWay.value === 'prompt') void promptInstall()
  else showingSteps.value = true
}
</script>

<template>
  <!-- Never in a room: on iOS the installed app has storage of its own, and would have no seat. -->
  <div v-if="installWay && !inRoom">
    <AppButton variant="quiet" size="small" :icon="Download" @click="install">
      {{ t('install-title') }}
    </AppButton>
    <InstallSteps
      v-if="showingSteps && installWay !== 'prompt'"
      :way="installWay"
      @close="showingSteps = false"
    />
  </div>
</template>
