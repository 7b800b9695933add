<script setup lang="ts">
import { ArrowLeft, BookOpen, RotateCcw } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { useWakeLock } from '../../device/wakeLock'
import type { GameManifest } from '../../games/manifest'
import { t } from '../../language/t'
import AppNotice from '../../ui/AppNotice.vue'
import IconButton from '../../ui/IconButton.vue'
import SelectField from '../../ui/SelectField.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import HowToPlaySheet from '../help/HowToPlaySheet.vue'
import BarTitle from '../room/BarTitle.vue'
import PauseBanner from '../room/PauseBanner.vue'
import PauseButton from '../room/PauseButton.vue'
import PlayFrame from '../room/PlayFrame.vue'
import { useSettings } from '../settings/store'
import { usePrivateRoom } from '../solo/privateRoom'
import DemoDevices from './DemoDevices.vue'
import DemoEnd from './DemoEnd.vue'
import { setUpDemo } from './demoRoom'

const props = defineProps<{ manifest: GameManifest; mode?: string }>()
defineEmits<{ again: [] }>()

const router = useRouter()
const settings = useSettings()
const helping = ref(false)

const { ready: demo, trouble } = usePrivateRoom('table', async (room) => {
  await settings.loaded
  return setUpDemo(room, props.manifest, settings.name || t('demo-visitor'), props.mode)
})
void useWakeLock()
</script>

<template>
  <PlayFrame>
    <template #bar>
      <IconButton :icon="ArrowLeft" :label="t('button-back')" @click="router.push('/demo')" />
      <BarTitle :title="manifest.title" />
      <PauseButton v-if="demo" :handle="demo.table" />
      <IconButton :icon="RotateCcw" :label="t('demo-restart')" @click="$emit('again')" />
      <IconButton :icon="BookOpen" :label="t('help-title')" @click="helping = true" />
    </template>
    <template #banners>
      <PauseBanner v-if="demo" :handle="demo.table" />
      <SelectField
        v-if="demo?.modes.length"
        class="modes"
        :label="t('demo-mode')"
        :options="demo.modes.map(({ id, name }) => ({ value: id, label: t(name) }))"
        :model-value="demo.mode"
        @update:model-value="router.replace(`/demo/${manifest.id}/${$event}`)"
      />
    </template>

    <DemoDevices v-if="demo?.table.match.value" :demo="demo" :manifest="manifest" />
    <DemoEnd v-else-if="demo?.table.room.value.matches" @again="$emit('again')" />
    <AppNotice v-else-if="trouble" class="centred" tone="error">{{ trouble }}</AppNotice>
    <WaitingLine v-else class="centred">{{ t('demo-seating') }}</WaitingLine>
    <HowToPlaySheet v-model:open="helping" :manifest="manifest" :alone="demo?.table.match.value" />
  </PlayFrame>
</template>

<style scoped>
.modes {
  display: grid;
  grid-template-columns: auto minmax(0, 16rem);
  align-items: center;
  justify-content: center;
  gap: var(--space-3);
  padding: var(--space-1) var(--space-3);
}
</style>
