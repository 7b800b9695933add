<script setup lang="ts">
import { Play } from '@lucide/vue'
import { ref } from 'vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import PageFrame from '../../ui/PageFrame.vue'
import SelfTestRun from './SelfTestRun.vue'

const runs = ref(0)
</script>

<template>
  <PageFrame :title="t('test-title')" back="/settings">
    <SelfTestRun v-if="runs > 0" :key="runs" @again="runs++" />
    <div v-else class="panel stack">
      <p>{{ t('test-intro') }}</p>
      <p class="muted">
        {{ t('test-intro-more') }}
      </p>
      <AppButton variant="primary" size="large" :icon="Play" @click="runs++">
        {{ t('test-start') }}
      </AppButton>
    </div>
  </PageFrame>
</template>
