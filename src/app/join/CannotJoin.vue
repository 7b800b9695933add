<script setup lang="ts">
import { Bot, Keyboard, Smartphone } from '@lucide/vue'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import PageFrame from '../../ui/PageFrame.vue'
import TitledPanel from '../../ui/TitledPanel.vue'
import { CANNOT_LINK_WORDS } from '../connection/words'
</script>

<template>
  <PageFrame title="Join a room" back="/">
    <AppNotice tone="error">{{ CANNOT_LINK_WORDS }}</AppNotice>
    <TitledPanel title="What works on this device">
      <p class="muted">
        To play Spyfall in someone’s room, ask the host to add you as a player with no phone.
      </p>
      <AppButton variant="primary" :icon="Smartphone" to="/one-phone" block>
        Spyfall on one phone
      </AppButton>
      <AppButton :icon="Keyboard" to="/solo" block>Play solo</AppButton>
      <AppButton :icon="Bot" to="/demo" block>Try it alone</AppButton>
    </TitledPanel>
  </PageFrame>
</template>
