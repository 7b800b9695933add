<script setup lang="ts">
import { Server, Stethoscope, Wifi } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { t } from '../../language/t'
import { brokerOf, type NetConfig } from '../../net/config'
import AppButton from '../../ui/AppButton.vue'
import ConnectionCheck from '../connection/ConnectionCheck.vue'
import { siteConfig } from '../../session/broker'
import ServerSheet from './ServerSheet.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
import { useSettings } from './store'

const settings = useSettings()
const checking = ref(false)
const editing = shallowRef<NetConfig | null>(null)
const ownHost = computed(() => settings.network && brokerOf(settings.network, location)?.host)

/** The form starts from the site's servers, for someone who wants only to add one. */
async function edit(): Promise<void> {
  editing.value = settings.network ?? (await siteConfig())
}

function save(network: NetConfig): void {
  editing.value = null
  void settings.update({ network })
}
</script>

<template>
  <TitledPanel :title="t('settings-connection')" :icon="Wifi">
    <p v-if="settings.network" class="muted">
      {{ ownHost ? t('servers-own-at', { host: ownHost }) : t('servers-own') }}
    </p>
    <p v-else class="muted">{{ t('servers-of-site') }}</p>
    <div class="row spread">
      <AppButton :icon="Stethoscope" @click="checking = true">{{
        t('connection-check-mine')
      }}</AppButton>
      <AppButton :icon="Server" @click="edit">{{ t('servers-title') }}</AppButton>
      <AppButton
        v-if="settings.network"
        variant="quiet"
        @click="settings.update({ network: null })"
      >
        {{ t('servers-reset') }}
      </AppButton>
    </div>
    <ConnectionCheck v-model:open="checking" />
    <ServerSheet v-if="editing" :config="editing" @save="save" @close="editing = null" />
  </TitledPanel>
</template>
