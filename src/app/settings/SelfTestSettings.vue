<script setup lang="ts">
import { ClipboardCheck, Smartphone } from '@lucide/vue'
import AppButton from '../../ui/AppButton.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
</script>

<template>
  <TitledPanel title="Self-test" :icon="Smartphone">
    <p class="muted">
      Two minutes to try the camera, motion, sound and all else that the games use.
    </p>
    <AppButton :icon="ClipboardCheck" to="/self-test">Test this device</AppButton>
  </TitledPanel>
</template>
