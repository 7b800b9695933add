<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import type { HostNet } from '../connection/hostNet'

const HostSteps = defineAsyncComponent(() => import('./HostSteps.vue'))

defineProps<{ net: HostNet }>()
const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <AppSheet v-model:open="open" title="Pair with guests" wide>
    <HostSteps :pairing="net.pairing" />
    <template #actions>
      <AppButton variant="primary" @click="open = false">Done</AppButton>
    </template>
  </AppSheet>
</template>
