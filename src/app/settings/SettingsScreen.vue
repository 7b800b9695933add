<script setup lang="ts">
import { version } from '../../../package.json'
import { t } from '../../language/t'
import PageFrame from '../../ui/PageFrame.vue'
import InstallOffer from '../pwa/InstallOffer.vue'
import OfflineReady from '../pwa/OfflineReady.vue'
import UpdateOffer from '../pwa/UpdateOffer.vue'
import { inRoom } from '../pwa/updates'
import BackupSettings from './BackupSettings.vue'
import ConnectionSettings from './ConnectionSettings.vue'
import SelfTestSettings from './SelfTestSettings.vue'
import SoundSettings from './SoundSettings.vue'
import StorageSettings from './StorageSettings.vue'
import YouSettings from './YouSettings.vue'
</script>

<template>
  <PageFrame :title="t('home-settings')" :back="inRoom ? '/room' : '/'" wide>
    <UpdateOffer />
    <div class="columns">
      <div class="stack">
        <YouSettings />
        <SoundSettings />
        <SelfTestSettings />
      </div>
      <div class="stack">
        <BackupSettings />
        <StorageSettings />
        <ConnectionSettings />
      </div>
    </div>
    <div class="about">
      <p class="display">Parlour {{ version }}</p>
      <OfflineReady />
      <InstallOffer />
    </div>
  </PageFrame>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: var(--space-4);
}

.columns > * > :last-child {
  flex: 1;
}

.about {
  display: grid;
  justify-items: center;
  gap: var(--space-1);
}
</style>
