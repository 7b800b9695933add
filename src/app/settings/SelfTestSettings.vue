<script setup lang="ts">
import { ClipboardCheck, Smartphone } from '@lucide/vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
</script>

<template>
  <TitledPanel :title="t('settings-test')" :icon="Smartphone">
    <p class="muted">
      {{ t('settings-test-hint') }}
    </p>
    <AppButton :icon="ClipboardCheck" to="/self-test">{{ t('test-title') }}</AppButton>
  </TitledPanel>
</template>
