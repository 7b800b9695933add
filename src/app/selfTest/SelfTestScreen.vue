<script setup lang="ts">
import { Play } from '@lucide/vue'
import { ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import PageFrame from '../../ui/PageFrame.vue'
import SelfTestRun from './SelfTestRun.vue'

const runs = ref(0)
</script>

<template>
  <PageFrame title="Test this device" back="/settings">
    <SelfTestRun v-if="runs > 0" :key="runs" @again="runs++" />
    <div v-else class="panel stack">
      <p>Find out in two minutes whether this device is ready for a party.</p>
      <p class="muted">
        You try the camera, motion, sound, speech and the keyboard. Meanwhile Parlour tries a link
        to itself, storage, and keeping the screen on. At the end there is a report to copy.
      </p>
      <AppButton variant="primary" size="large" :icon="Play" @click="runs++">
        Start the test
      </AppButton>
    </div>
  </PageFrame>
</template>
