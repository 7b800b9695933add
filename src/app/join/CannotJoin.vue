<script setup lang="ts">
import { Bot, Keyboard, Smartphone } from '@lucide/vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import PageFrame from '../../ui/PageFrame.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
</script>

<template>
  <PageFrame :title="t('home-join')" back="/">
    <AppNotice tone="error">{{ t('connection-cannot-link') }}</AppNotice>
    <TitledPanel :title="t('join-what-works')">
      <p class="muted">
        {{ t('join-no-phone') }}
      </p>
      <AppButton variant="primary" :icon="Smartphone" to="/one-phone" block>
        {{ t('home-one-phone') }}
      </AppButton>
      <AppButton :icon="Keyboard" to="/solo" block>{{ t('home-solo') }}</AppButton>
      <AppButton :icon="Bot" to="/demo" block>{{ t('home-demo') }}</AppButton>
    </TitledPanel>
  </PageFrame>
</template>
