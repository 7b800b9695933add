<script setup lang="ts">
import { Monitor, Smartphone } from '@lucide/vue'
import { onScopeDispose, ref, watchEffect } from 'vue'
import type { GameManifest } from '../../games/manifest'
import { t } from '../../language/t'
import GameStage from '../room/GameStage.vue'
import { useRefusalToasts } from '../room/refusals'
import ResumeCountdown from '../room/ResumeCountdown.vue'
import type { DemoRoom } from './demoRoom'
import DemoTabs from './DemoTabs.vue'

const DEVICES = [
  { id: 'table', label: 'demo-table', icon: Monitor },
  { id: 'phone', label: 'demo-phone', icon: Smartphone },
] as const

const props = defineProps<{ demo: DemoRoom; manifest: GameManifest }>()

const tab = ref('phone')
const wide = matchMedia('(min-width: 60rem) and (min-height: 36rem)')
const sideBySide = ref(wide.matches)
const follow = (): boolean => (sideBySide.value = wide.matches)
wide.addEventListener('change', follow)
onScopeDispose(() => wide.removeEventListener('change', follow))

// With the table out of sight, the visitor's phone must have the buttons that go on.
watchEffect(() => {
  const { table, phone } = props.demo
  const to = sideBySide.value ? null : phone.me.value.seat
  if (table.room.value.remote !== to) table.command({ type: 'giveRemote', to })
})

useRefusalToasts(() => props.demo.table)
useRefusalToasts(() => props.demo.phone)
</script>

<template>
  <DemoTabs v-if="!sideBySide" v-model="tab" :tabs="DEVICES" />
  <div class="devices" :class="{ 'side-by-side': sideBySide }">
    <div
      v-for="{ id, label, icon } in DEVICES"
      :id="`${id}-panel`"
      :key="id"
      class="device"
      :class="[id, { behind: !sideBySide && tab !== id }]"
      :role="sideBySide ? 'group' : 'tabpanel'"
      :aria-label="t(label)"
      :data-testid="`demo-${id}`"
    >
      <p v-if="sideBySide" class="caption muted">
        <component :is="icon" :size="18" aria-hidden="true" /> {{ t(label) }}
      </p>
      <div class="glass">
        <GameStage
          v-if="demo[id].match.value"
          v-slot="{ screens }"
          :key="demo[id].match.value.id"
          :manifest="manifest"
        >
          <component
            :is="id === 'table' ? screens.Table : (screens.DemoPhone ?? screens.Phone)"
            :match="demo[id].match.value"
          />
        </GameStage>
      </div>
    </div>
  </div>
  <ResumeCountdown :handle="demo.table" />
</template>

<style scoped>
.devices {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.device {
  display: flex;
  flex-direction: column;
  grid-area: 1 / 1;
  min-height: 0;
}

/* The other tab plays on: it keeps its size, and the table keeps announcing. */
.behind {
  visibility: hidden;
  opacity: 0;
}

.glass {
  contain: layout paint;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.side-by-side {
  grid-template-columns: minmax(0, 1fr) clamp(21.5rem, 26vw, 26rem);
  gap: clamp(var(--space-3), 2vw, var(--space-7));
  padding: var(--space-2) clamp(var(--space-3), 2vw, var(--space-7)) var(--space-4);
}

.side-by-side .device {
  grid-area: auto;
}

.side-by-side .glass {
  border: 0.5rem solid var(--ink);
  border-radius: 1.25rem;
  box-shadow:
    0 0 0 1px var(--line-strong),
    0 0.5rem 1rem var(--shadow);
}

.side-by-side .phone .glass {
  border-radius: 2rem;
}

.caption {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  padding-bottom: var(--space-2);
  font-size: var(--text-s);
}
</style>
