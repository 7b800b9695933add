<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import PageFrame from '../../ui/PageFrame.vue'
import { playerRange } from '../home/playerRange'
import { findManifest } from '../../games/manifests'
import WithScreens from '../room/WithScreens.vue'

const props = defineProps<{ game: string }>()

const manifest = computed(() => findManifest(props.game))
</script>

<template>
  <PageFrame :title="manifest?.title ?? t('help-title')" back="/">
    <div v-if="manifest" class="stack" :data-accent="manifest.accent">
      <div class="lid panel">
        <component :is="manifest.emblem" class="emblem" aria-hidden="true" />
        <p>
          <strong class="display">{{ manifest.tagline }}</strong>
          <span>{{ playerRange(manifest) }}</span>
        </p>
      </div>
      <div class="row spread">
        <AppButton variant="primary" :to="`/host/${manifest.id}`" :hint="t('help-host-hint')">{{
          t('help-host', { game: manifest.title })
        }}</AppButton>
        <AppButton :to="`/demo/${manifest.id}`" :hint="t('help-demo-hint')">{{
          t('home-demo')
        }}</AppButton>
      </div>
      <h2>{{ t('help-title') }}</h2>
      <WithScreens v-slot="{ screens }" :manifest="manifest">
        <component :is="screens.HowToPlay" />
      </WithScreens>
    </div>
    <AppNotice v-else tone="error">{{ t('help-no-game') }}</AppNotice>
  </PageFrame>
</template>

<style scoped>
.lid {
  display: flex;
  align-items: center;
  gap: var(--space-4);
}

.emblem {
  flex: none;
  width: 4.5rem;
  height: 4.5rem;
  color: var(--accent-text);
}

.lid p {
  display: grid;
  gap: var(--space-1);
}

strong {
  font-size: var(--text-l);
  line-height: 1.2;
}
</style>
